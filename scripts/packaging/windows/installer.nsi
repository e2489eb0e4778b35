; Installs for the current user alone, so it needs no administrator.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Target amd64-unicode

!include LogicLib.nsh
!include MUI2.nsh
!include WordFunc.nsh

!define CLASSES "Software\Classes"
!define PROGID "@NAME@.Puzzle"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\@ID@"
!define PROGRAM "$INSTDIR\backtrack.exe"

Name "@NAME@"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\@NAME@"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation
BrandingText "@NAME@ @VERSION@"
AllowSkipFiles off

VIProductVersion "@VERSION@.0"
VIAddVersionKey ProductName "@NAME@"
VIAddVersionKey ProductVersion "@VERSION@"
VIAddVersionKey FileVersion "@VERSION@"
VIAddVersionKey FileDescription "@NAME@ installer"
VIAddVersionKey LegalCopyright "No licence has been chosen yet."

!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; An extension that another program has is not taken: we only join its "Open with".
!macro Associate extension
	WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${PROGID}" ""
	ReadRegStr $0 HKCR "${extension}" ""
	${If} $0 == ""
		WriteRegStr HKCU "${CLASSES}\${extension}" "" "${PROGID}"
	${EndIf}
!macroend

!macro Dissociate extension
	DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${PROGID}"
	DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithProgids"
	ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
	${If} $0 == "${PROGID}"
		DeleteRegValue HKCU "${CLASSES}\${extension}" ""
	${EndIf}
	DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
!macroend

!macro EachExtension do
	!insertmacro ${do} .backtrack
	!insertmacro ${do} .sdk
	!insertmacro ${do} .sdm
	!insertmacro ${do} .ss
	System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

; Adds (+) our folder to the user's PATH, or removes (-) it. NSIS would cut a long
; string short, so a PATH that might not fit in one is left alone.
!macro ChangePath sign
	StrCpy $1 0 ; its size in bytes, which stays 0 if there is none
	System::Call 'advapi32::RegGetValueW(p -2147483647, w "Environment", w "Path", i 0x1000FFFF, p 0, p 0, *i r1r1) i.r3'
	StrLen $2 $INSTDIR
	IntOp $1 $1 / 2
	IntOp $1 $1 + $2
	IntOp $1 $1 + 2
	${If} $3 = 0
	${OrIf} $3 = 2 ; ERROR_FILE_NOT_FOUND
	${AndIf} $1 < ${NSIS_MAX_STRLEN}
		ReadRegStr $0 HKCU Environment Path
		${WordAdd} $0 ";" "${sign}$INSTDIR" $0
		WriteRegExpandStr HKCU Environment Path $0
		SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
	${Else}
		DetailPrint "Your PATH is too long to change safely, and was left as it is."
	${EndIf}
!macroend

Section
	SetOutPath $INSTDIR
	File "${FILES}/*"
	WriteUninstaller "$INSTDIR\uninstall.exe"
	SetOutPath $DOCUMENTS ; where the shortcut starts
	CreateShortcut "$SMPROGRAMS\@NAME@.lnk" "${PROGRAM}" "" "" "" "" "" "@SUMMARY@"

	WriteRegStr HKCU "${CLASSES}\${PROGID}" "" "@NAME@ puzzle"
	WriteRegStr HKCU "${CLASSES}\${PROGID}\DefaultIcon" "" "${PROGRAM},0"
	WriteRegStr HKCU "${CLASSES}\${PROGID}\shell\open\command" "" '"${PROGRAM}" "%1"'
	!insertmacro EachExtension Associate
	!insertmacro ChangePath +

	WriteRegStr HKCU "${UNINSTALL}" DisplayName "@NAME@"
	WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "@VERSION@"
	WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM}"
	WriteRegStr HKCU "${UNINSTALL}" InstallLocation $INSTDIR
	WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
	WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
	WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
	WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

; Only what was installed is removed: puzzles and the autosave stay.
Section Uninstall
	retry:
	Delete "${PROGRAM}"
	${If} ${FileExists} "${PROGRAM}"
		MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close @NAME@ first." /SD IDCANCEL IDRETRY retry
		Abort
	${EndIf}
	Delete "$INSTDIR\backtrack.com"
	Delete "$INSTDIR\notices.txt"
	Delete "$INSTDIR\uninstall.exe"
	RMDir $INSTDIR
	Delete "$SMPROGRAMS\@NAME@.lnk"

	DeleteRegKey HKCU "${CLASSES}\${PROGID}"
	!insertmacro EachExtension Dissociate
	!insertmacro ChangePath -
	DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
