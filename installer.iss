; Compiled by packaging/build_installer.py, which defines AppVersion and Work. See docs/reference/building.md.
#ifndef Work
  #error Run python packaging/build_installer.py, which prepares the files that this script packs.
#endif
#ifndef Compression
  #define Compression "lzma2/max"
#endif
#define Game "{app}\NanaStory.exe"
#define RunKey "Software\Microsoft\Windows\CurrentVersion\Run"

[Setup]
; An upgrade finds the older version by this, so it never changes.
AppId={{5E0A6C1B-7F43-4B8E-9D52-A47C3E19B6D0}
AppName={cm:GameName}
AppVersion={#AppVersion}
AppVerName={cm:GameName} {#AppVersion}
AppPublisher=Nana Story
VersionInfoVersion={#AppVersion}
VersionInfoProductName=Nana Story
VersionInfoDescription=Nana Story Setup
UninstallDisplayName={cm:GameName}
UninstallDisplayIcon={#Game}
PrivilegesRequired=lowest
DefaultDirName={localappdata}\Programs\Nana Story
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
; Held by the launchers. The player closes the game, so that no turn is cut short.
AppMutex=NanaStoryIsRunning
CloseApplications=no
SetupMutex=NanaStorySetup
ChangesAssociations=yes
ShowLanguageDialog=auto
WizardStyle=modern
DisableWelcomePage=no
DisableProgramGroupPage=yes
DisableReadyPage=yes
SetupIconFile=assets\ui\icon.ico
WizardImageFile={#Work}\wizard\side-*.bmp
WizardSmallImageFile={#Work}\wizard\badge-*.bmp
OutputBaseFilename=setup
Compression={#Compression}
SolidCompression=yes

[Languages]
; Messages that a later Inno Setup adds fall back to English.
Name: "en"; MessagesFile: "compiler:Default.isl,{#Work}\wizard\en.isl"
Name: "zh_CN"; MessagesFile: "compiler:Default.isl,{#Work}\wizard\zh_CN.isl"
Name: "zh_TW"; MessagesFile: "compiler:Default.isl,{#Work}\wizard\zh_TW.isl"

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[Files]
Source: "{#Work}\bundle\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[InstallDelete]
; An upgrade in another language would otherwise leave the shortcuts of both.
#include Work + "\wizard\shortcuts.iss"

[Icons]
Name: "{userprograms}\{cm:GameName}"; Filename: "{#Game}"
Name: "{userdesktop}\{cm:GameName}"; Filename: "{#Game}"; Tasks: desktopicon
Name: "{userprograms}\{cm:ConsoleName}"; Filename: "{cmd}"; WorkingDir: "%USERPROFILE%"; \
  Parameters: "/k set ""PATH={app};%PATH%"" & nana-story --help"

[Registry]
#define Classes "Root: HKCU; ValueType: string; Subkey: ""Software\Classes\"
#sub Associate
{#Classes}.nana{#Kind}"; ValueData: "NanaStory.{#Kind}"; Flags: uninsdeletevalue uninsdeletekeyifempty
{#Classes}NanaStory.{#Kind}"; ValueData: "{cm:FileKind_{#Kind}}"; Flags: uninsdeletekey
{#Classes}NanaStory.{#Kind}\DefaultIcon"; ValueData: "{#Game},0"
{#Classes}NanaStory.{#Kind}\shell\open\command"; ValueData: """{#Game}"" ""%1"""
#endsub
#define public Kind
#expr Kind = "pack", Associate, Kind = "story", Associate, Kind = "backup", Associate

[Run]
Filename: "{#Game}"; Description: "{cm:PlayNow}"; Flags: nowait postinstall skipifsilent

[UninstallDelete]
; Python and the speech library write caches beside their code.
Type: filesandordirs; Name: "{app}\nana-runtime"
Type: filesandordirs; Name: "{app}\nana-runtime.old"
Type: dirifempty; Name: "{app}"

[Code]
var
  Runtime, OldRuntime: String;
  Installed, EraseStories: Boolean;

// The older version is moved aside whole: none of its files stays, and a failed upgrade can put it back.
function PrepareToInstall(var NeedsRestart: Boolean): String;
begin
  Result := '';
  // AppMutex is looked at only when Setup starts, and the game may have been opened since.
  if CheckForMutexes('{#SetupSetting("AppMutex")}') then
    Result := CustomMessage('FilesInUse')
  else begin
    Runtime := ExpandConstant('{app}\nana-runtime');
    if DirExists(Runtime) then begin
      DelTree(Runtime + '.old', True, True, True);
      if RenameFile(Runtime, Runtime + '.old') then
        OldRuntime := Runtime + '.old'
      else
        Result := CustomMessage('FilesInUse');
    end;
  end;
end;

procedure CurStepChanged(CurStep: TSetupStep);
begin
  if CurStep = ssPostInstall then begin
    Installed := True;
    DelTree(Runtime + '.old', True, True, True);
  end;
end;

procedure DeinitializeSetup;
begin
  if not Installed and (OldRuntime <> '') then begin
    DelTree(Runtime, True, True, True);
    RenameFile(OldRuntime, Runtime);
  end;
end;

procedure CurPageChanged(CurPageID: Integer);
begin
  // With no summary page, this is the last one before the files are copied.
  if CurPageID = wpSelectTasks then
    WizardForm.NextButton.Caption := SetupMessage(msgButtonInstall);
end;

function DataFolder: String;
begin
  Result := ExpandConstant('{localappdata}\NanaStory');
end;

function AddButton(Form: TSetupForm; Caption: String; Left, Answer: Integer): TNewButton;
begin
  Result := TNewButton.Create(Form);
  Result.Parent := Form;
  Result.SetBounds(ScaleX(Left), ScaleY(152), ScaleX(88), ScaleY(26));
  Result.Caption := Caption;
  Result.ModalResult := Answer;
end;

function AskAboutStories: Boolean;
var
  Form: TSetupForm;
  Note: TNewStaticText;
  Box: TNewCheckBox;
begin
#if Ver >= EncodeVer(6, 6, 0)
  Form := CreateCustomForm(ScaleX(440), ScaleY(194), True, True);
#else
  Form := CreateCustomForm;
  Form.ClientWidth := ScaleX(440);
  Form.ClientHeight := ScaleY(194);
#endif
  try
    Form.Caption := CustomMessage('StoriesTitle');
    Note := TNewStaticText.Create(Form);
    Note.Parent := Form;
    Note.AutoSize := False;
    Note.WordWrap := True;
    Note.ShowAccelChar := False;
    Note.SetBounds(ScaleX(20), ScaleY(18), ScaleX(400), ScaleY(88));
    Note.Caption := FmtMessage(CustomMessage('StoriesStay'), [DataFolder]);
    Box := TNewCheckBox.Create(Form);
    Box.Parent := Form;
    Box.SetBounds(ScaleX(20), ScaleY(112), ScaleX(400), ScaleY(22));
    Box.Caption := CustomMessage('EraseStories');
    Form.ActiveControl := AddButton(Form, SetupMessage(msgButtonNext), 234, mrOk);
    TNewButton(Form.ActiveControl).Default := True;
    AddButton(Form, SetupMessage(msgButtonCancel), 332, mrCancel).Cancel := True;
    Result := Form.ShowModal = mrOk;
    EraseStories := Box.Checked;
  finally
    Form.Free;
  end;
  if Result and EraseStories then
    Result := MsgBox(CustomMessage('ConfirmErase'), mbError, MB_YESNO or MB_DEFBUTTON2) = IDYES;
end;

function InitializeUninstall: Boolean;
begin
  Result := True;
  if not UninstallSilent and DirExists(DataFolder) then
    Result := AskAboutStories;
end;

// The game writes one for each data folder that is to start at login.
procedure RemoveLoginEntries;
var
  Names: TArrayOfString;
  Command: String;
  Index: Integer;
begin
  if RegGetValueNames(HKCU, '{#RunKey}', Names) then
    for Index := 0 to GetArrayLength(Names) - 1 do
      if RegQueryStringValue(HKCU, '{#RunKey}', Names[Index], Command) then
        if Pos(AnsiLowercase('"' + ExpandConstant('{#Game}') + '"'), AnsiLowercase(Command)) = 1 then
          RegDeleteValue(HKCU, '{#RunKey}', Names[Index]);
end;

procedure CurUninstallStepChanged(CurUninstallStep: TUninstallStep);
begin
  if CurUninstallStep = usUninstall then
    RemoveLoginEntries;
  if (CurUninstallStep = usPostUninstall) and EraseStories then
    if not DelTree(DataFolder, True, True, True) then
      MsgBox(FmtMessage(CustomMessage('EraseFailed'), [DataFolder]), mbError, MB_OK);
end;
