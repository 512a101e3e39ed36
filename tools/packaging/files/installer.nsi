; The per-user Windows installer. Needs VERSION, FOLDER, ICON, PICTURE, SIZE_KB and OUTPUT defined.
Unicode true
; A 64-bit installer, where this NSIS can make one, also runs under a Wine with no 32-bit half.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; In MB: more than the two programs, which are nearly the same, so that the second costs little.
SetCompressorDictSize 32

!include MUI2.nsh
!include x64.nsh

!define NAME "Tiến Lên"
!define PROGRAM "Tien Len.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\TienLen"

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${OUTPUT}"
; Saved games are in $LOCALAPPDATA\tienlen, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\Tien Len"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesKept)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Vietnamese

LangString Welcome ${LANG_ENGLISH} "This installs ${NAME} for you alone and adds it to the Start menu. It needs no administrator and no internet connection."
LangString Welcome ${LANG_VIETNAMESE} "${NAME} sẽ được cài cho riêng bạn và thêm vào menu Start. Không cần quyền quản trị, không cần Internet."
LangString PlayNow ${LANG_ENGLISH} "Play now"
LangString PlayNow ${LANG_VIETNAMESE} "Chơi ngay"
LangString GamesKept ${LANG_ENGLISH} "${NAME} will be removed. Your saved games, statistics and settings are kept."
LangString GamesKept ${LANG_VIETNAMESE} "${NAME} sẽ được gỡ bỏ. Các ván đã lưu, thống kê và cài đặt của bạn vẫn được giữ lại."
LangString StillOpen ${LANG_ENGLISH} "${NAME} is still open. Close it, then choose Retry."
LangString StillOpen ${LANG_VIETNAMESE} "${NAME} vẫn đang mở. Hãy đóng trò chơi rồi thử lại."
LangString Needs64 ${LANG_ENGLISH} "${NAME} needs 64-bit Windows 10 or later."
LangString Needs64 ${LANG_VIETNAMESE} "${NAME} cần Windows 10 bản 64-bit trở lên."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "© The ${NAME} contributors. MIT licence."

; Removes only what the installer writes. A running program cannot be deleted, so those go first.
!macro RemoveProgram
  retry:
  ClearErrors
  Delete "$INSTDIR\${PROGRAM}"
  IfErrors running
  Delete "$INSTDIR\tienlen.exe"
  IfErrors running closed
  running:
  MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY retry
  Abort
  closed:
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\THIRD-PARTY-LICENCES.txt"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(Needs64)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  ${If} ${FileExists} "$INSTDIR\${PROGRAM}"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The ${NAME} contributors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${SIZE_KB}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
