// A rectangle of the target, as a strip of four vertices with no attributes.

uniform vec4 target; // A corner and the size, in clip space.

void main()
{
    gl_Position = vec4(target.xy + target.zw * vec2(gl_VertexID & 1, gl_VertexID >> 1), 0.0, 1.0);
}
