; What the wizard says in English, beyond Inno Setup's own messages.

[Messages]
WelcomeLabel1=Welcome to [name]
WelcomeLabel2=This installs [name/ver] for you alone. It needs no administrator and no network.%n%nIf you have played before, your stories and settings stay as they are.
WizardSelectTasks=Shortcuts
SelectTasksDesc=Would you like one on the desktop too?
SelectTasksLabel2=[name] will be in the Start menu. Click Install when you are ready.
FinishedHeadingLabel=[name] is ready
FinishedLabel=You will find it in the Start menu. To add a pack or a saved story, double-click its file.
SetupAppRunningError=%1 is running.%n%nClose the game, then click OK to go on, or click Cancel to leave it as it is.
UninstallAppRunningError=%1 is running.%n%nClose the game, then click OK to go on, or click Cancel to leave it as it is.
ConfirmUninstall=Remove %1 from this computer?

[CustomMessages]
GameName=Nana Story
ConsoleName=Nana Story command line
PlayNow=Play now
FileKind_pack=Nana Story pack
FileKind_story=Nana Story saved story
FileKind_backup=Nana Story backup
FilesInUse=The game's files are in use, so nothing was changed. Close the game and any window that shows its folder, then run Setup again.
StoriesTitle=Your stories
StoriesStay=Your stories, packs, backups and settings stay on this computer, and will be there if you install the game again. They are in:%n%n%1
EraseStories=Also &erase my stories, packs, backups and settings
ConfirmErase=Every story and its automatic backups will be erased for good. They will not be in the Recycle Bin.%n%nErase them?
EraseFailed=Some files could not be erased. You can delete this folder yourself:%n%n%1
