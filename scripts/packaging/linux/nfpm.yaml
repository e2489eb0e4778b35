name: backtrack
version: "@VERSION@"
release: "1"
arch: "@ARCH@"
section: education
priority: optional
# A .deb must name an address. The project has none, and .invalid never resolves.
maintainer: The @NAME@ project <no-address@backtrack.invalid>
license: LicenseRef-none-chosen
changelog: changelog.yaml
description: |
  @SUMMARY@
  Click a puzzle in and see a backtracking solver guess, hit a wall and erase,
  step by step, or get the answer at once. The same program solves, counts,
  explains and generates puzzles on the command line.
contents:
  - src: "@USR@/bin/backtrack"
    dst: /usr/bin/backtrack
  - src: "@USR@/lib/backtrack/backtrack-window"
    dst: /usr/lib/backtrack/backtrack-window
  - dst: /usr/lib/backtrack
    type: dir
    packager: rpm
  - src: "@HERE@/lintian-overrides"
    dst: /usr/share/lintian/overrides/backtrack
    file_info:
      mode: 0644
    packager: deb
  # A pattern, unlike a tree, claims none of the folders that other packages own.
  - src: "@USR@/share/"
    dst: /usr/share
  - dst: /usr/share/doc/backtrack
    type: dir
    packager: rpm
deb:
  compression: xz
rpm:
  buildhost: localhost
# GLFW loads the X11 extensions at run time, so the program's header lacks them.
overrides:
  deb:
    depends:
      - libc6 (>= @GLIBC@)
      - libgl1
      - libx11-6
      - libxcursor1
      - libxi6
      - libxinerama1
      - libxrandr2
      - libxrender1
      - libxxf86vm1
    recommends:
      - zenity | kdialog | x11-utils
  rpm:
    depends:
      - libc.so.6(GLIBC_@GLIBC@)(64bit)
      - libGL.so.1()(64bit)
      - libX11.so.6()(64bit)
      - libXcursor.so.1()(64bit)
      - libXi.so.6()(64bit)
      - libXinerama.so.1()(64bit)
      - libXrandr.so.2()(64bit)
      - libXrender.so.1()(64bit)
      - libXxf86vm.so.1()(64bit)
