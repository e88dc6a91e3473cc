# The program comes built and stripped.
%global debug_package %{nil}
%global __os_install_post %{nil}
%global _build_id_links none
%global _binary_payload w6.xzdio

Name: unbowed
Version: @VERSION@
Release: 1
Summary: Character manager for tabletop role-playing
License: MIT
# rpmbuild finds the linked libraries. GLFW loads these ones as it starts.
Requires: libXcursor.so.1()(64bit) libXi.so.6()(64bit) libXinerama.so.1()(64bit)
Requires: libXrandr.so.2()(64bit) libXxf86vm.so.1()(64bit)
Recommends: xdg-desktop-portal xdg-utils xorg-x11-server-Xwayland

%description
Unbowed rolls up a character, works out Valor, survival and maiming during
play, and prints the sheet as a PDF. It never uses the network.

%install
mkdir -p %{buildroot}/usr
cp -R %{tree}/bin %{tree}/share %{buildroot}/usr

%files
/usr/bin/unbowed
/usr/share/applications/@APP_ID@.desktop
/usr/share/icons/hicolor/*/apps/@APP_ID@.*
/usr/share/metainfo/@APP_ID@.metainfo.xml
/usr/share/mime/packages/@APP_ID@.xml
%dir /usr/share/doc/unbowed
%license /usr/share/doc/unbowed/copyright
