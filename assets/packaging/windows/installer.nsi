; Installs for one user, so it needs no administrator. scripts/package-windows.sh gives the defines.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; Large enough to see that the .com repeats the .exe.
SetCompressorDictSize 64

!include MUI2.nsh
!include FileFunc.nsh

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Unbowed"
!define CLASSES "Software\Classes"
!define TYPE "Unbowed.Character"

Name "Unbowed"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Unbowed"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation
BrandingText "Unbowed ${VERSION}"
!finalize 'sh "${SIGN}" "%1"' = 0
!uninstfinalize 'sh "${SIGN}" "%1"' = 0

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Unbowed"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Unbowed installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "Copyright The Unbowed contributors"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "This installs Unbowed ${VERSION} for you alone, and adds it to the Start menu.$\r$\n$\r$\nIf Unbowed is open, close it first. Any characters that you have are kept."
!define MUI_FINISHPAGE_RUN "$INSTDIR\unbowed.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your characters, settings and printed sheets are kept."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
  SetOutPath "$INSTDIR"
  File "${TREE}/unbowed.exe" "${TREE}/unbowed.com" "${TREE}/Licences.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Unbowed.lnk" "$INSTDIR\unbowed.exe"

  WriteRegStr HKCU "${CLASSES}\.unbowed" "" "${TYPE}"
  WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "Unbowed character"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\unbowed.exe,0"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\unbowed.exe" window --desktop "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "Unbowed"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\unbowed.exe"
  WriteRegStr HKCU "${UNINSTALL}" Publisher "The Unbowed contributors"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize $0
SectionEnd

; Windows will not delete a program that is running.
Function un.DeleteProgram
  Pop $0
  retry:
  Delete "$0"
  ${If} ${FileExists} "$0"
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Unbowed is still open. Close it, then choose Retry." /SD IDCANCEL IDRETRY retry
    Abort
  ${EndIf}
FunctionEnd

; Files go by name, never by folder, in case a character was saved beside the program.
Section Uninstall
  Push "$INSTDIR\unbowed.exe"
  Call un.DeleteProgram
  Push "$INSTDIR\unbowed.com"
  Call un.DeleteProgram
  Delete "$INSTDIR\Licences.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Unbowed.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.unbowed" ""
  ${If} $0 == "${TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.unbowed"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${TYPE}"
  DeleteRegKey HKCU "${UNINSTALL}"
  ${RefreshShellIcons}
SectionEnd
