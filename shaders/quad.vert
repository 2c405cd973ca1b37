// One sprite an instance; src/view/quad_pass.c describes the attributes.

uniform vec2 viewport;
uniform vec2 texel_size;

in vec4 box;
in vec4 source;
in vec4 tint;
in vec4 style;
in vec4 season;

out vec2 point;
flat out vec4 limits;
flat out vec4 color;
flat out vec4 dye;
flat out float wash;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
    vec2 pixel = box.xy + mat2(style.x, style.y, -style.y, style.x) * (corner * box.zw);
    gl_Position = vec4((2.0 * pixel / viewport - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);

    // Stopping half a texel short keeps neighbours in the sheet from bleeding in.
    vec2 reach = max(source.zw - 1.0, 0.0) / 2.0;
    limits = vec4(source.xy - reach, source.xy + reach) * texel_size.xyxy;
    point = (source.xy + corner * source.zw) * texel_size;
    color = tint;
    dye = season;
    wash = style.z;
}
