id: io.github.steading.Steading
runtime: org.gnome.Platform
runtime-version: '51'
sdk: org.gnome.Sdk
command: steading

# No network and no file system: files come through the portals.
finish-args:
  - --share=ipc
  - --socket=wayland
  - --socket=fallback-x11
  - --device=dri

# A catalogue serves only a published repository. Making one fetches the screenshots, and fails
# with flatpak-builder before 1.4.
appstream-compose: false
# A local install has no remote to fetch a language from later.
separate-locales: false

cleanup:
  - /share/man
  - /share/bash-completion

modules:
  - name: steading
    buildsystem: meson
    config-opts:
      - --buildtype=release
      - -Dtests=false
    sources:
      - type: dir
        path: ..
        skip:
          - .git
          - .cache
          - build
          - build-ci
          - build-sanitized
          - build-flatpak
          - build-install
