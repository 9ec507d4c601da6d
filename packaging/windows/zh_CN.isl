; The wizard in Simplified Chinese. Pages that installer.iss never shows are left out.
; The build derives Traditional Chinese from this file.

[LangOptions]
LanguageName=简体中文
LanguageID=$0804
LanguageCodePage=936
DialogFontName=Microsoft YaHei UI
DialogFontSize=9
WelcomeFontName=Microsoft YaHei UI

[Messages]
; Titles and buttons
SetupAppTitle=安装
SetupWindowTitle=安装 - %1
UninstallAppTitle=卸载
UninstallAppFullTitle=卸载 - %1
InformationTitle=提示
ConfirmTitle=请确认
ErrorTitle=出错了
ButtonBack=< 上一步(&B)
ButtonNext=下一步(&N) >
ButtonInstall=安装(&I)
ButtonOK=确定
ButtonCancel=取消
ButtonYes=是(&Y)
ButtonYesToAll=全部选是(&A)
ButtonNo=否(&N)
ButtonNoToAll=全部选否(&O)
ButtonFinish=完成(&F)
ButtonBrowse=浏览(&B)…
ButtonWizardBrowse=浏览(&R)…
ButtonNewFolder=新建文件夹(&M)
AboutSetupMenuItem=关于安装程序(&A)…
AboutSetupTitle=关于安装程序
AboutSetupMessage=%1，版本 %2%n%3%n%n%1 的网站：%n%4
ExitSetupTitle=退出安装
ExitSetupMessage=还没有装好。现在退出，游戏就不会安装，以后可以再运行安装程序。%n%n要退出吗？

; Starting
SelectLanguageTitle=选择语言
SelectLanguageLabel=安装时要使用哪种语言？
SetupLdrStartupMessage=即将安装“%1”。要继续吗？
LdrCannotCreateTemp=临时文件建不起来，安装已停止
LdrCannotExecTemp=临时文件夹里的程序运行不了，安装已停止
LastErrorMessage=%1。%n%n错误 %2：%3
SetupFileMissing=缺少安装所需的文件 %1。请重新下载安装程序。
SetupFileCorrupt=安装程序已损坏，请重新下载。
SetupFileCorruptOrWrongVer=安装所需的文件已损坏，或者版本不对。请重新下载安装程序。
InvalidParameter=命令行里有一项无法识别：%n%n%1
SetupAlreadyRunning=另一个安装程序正在运行。
WindowsVersionNotSupported=游戏无法在这个版本的 Windows 上运行。
WindowsServicePackRequired=游戏需要 %1 Service Pack %2 或更新的版本。
NotOnThisPlatform=游戏无法在 %1 上运行。
OnlyOnThisPlatform=游戏只能在 %1 上运行。
OnlyOnTheseArchitectures=游戏只能装在以下处理器架构的 Windows 上：%n%n%1
WinVersionTooLowError=游戏需要 %1 %2 或更新的版本。
WinVersionTooHighError=游戏无法装在 %1 %2 或更新的版本上。
SetupAppRunningError=“%1”正在运行。%n%n请先关闭游戏，再点击“确定”继续；点击“取消”则不做任何改动。
UninstallAppRunningError=“%1”正在运行。%n%n请先关闭游戏，再点击“确定”继续；点击“取消”则不做任何改动。

; The pages
ClickNext=点击“下一步”继续，或点击“取消”退出。
WelcomeLabel1=欢迎来到“[name]”
WelcomeLabel2=即将为你安装 [name/ver]。不需要管理员权限，也不需要联网。%n%n如果你以前玩过，故事和设置都会原样保留。
WizardSelectDir=安装位置
SelectDirDesc=要把“[name]”装在哪里？
SelectDirLabel3=“[name]”会装进下面的文件夹。
SelectDirBrowseLabel=就用这里，请点击“下一步”；想换个地方，请点击“浏览”。
BrowseDialogTitle=选择文件夹
BrowseDialogLabel=在下面选好文件夹，再点击“确定”。
NewFolderName=新建文件夹
DiskSpaceGBLabel=需要至少 [gb] GB 的可用空间。
DiskSpaceMBLabel=需要至少 [mb] MB 的可用空间。
CannotInstallToNetworkDrive=不能装在网络驱动器上。
CannotInstallToUNCPath=不能装在网络路径上。
InvalidPath=请填写从盘符开始的完整路径，比如：%n%nC:\Games\Nana Story%n%n也可以填写网络路径，比如：%n%n\\server\share
InvalidDrive=找不到这个驱动器或网络共享，或者没有权限使用。请换一个。
DiskSpaceWarningTitle=空间不够
DiskSpaceWarning=安装需要 %1 KB，而这个驱动器只剩 %2 KB。%n%n还要继续吗？
DirNameTooLong=文件夹的名字或路径太长了。
InvalidDirName=文件夹不能用这个名字。
BadDirName32=文件夹的名字里不能有这些字符：%n%n%1
DirExistsTitle=已有这个文件夹
DirExists=这个文件夹已经存在：%n%n%1%n%n还是装在这里吗？
DirDoesntExistTitle=没有这个文件夹
DirDoesntExist=这个文件夹还不存在：%n%n%1%n%n要新建吗？
WizardSelectTasks=快捷方式
SelectTasksDesc=桌面上也要放一个吗？
SelectTasksLabel2=“[name]”会出现在“开始”菜单里。选好之后，请点击“安装”。
WizardReady=可以安装了
ReadyLabel1=一切就绪，可以安装“[name]”了。
ReadyLabel2a=点击“安装”开始；想再改一改，请点击“上一步”。
ReadyLabel2b=点击“安装”开始。
ReadyMemoDir=安装位置：
ReadyMemoTasks=同时还会：
WizardPreparing=正在准备
PreparingDesc=正在为安装“[name]”做准备。
PreviousInstallNotCompleted=之前有程序的安装或卸载还没完成，需要重启电脑。%n%n重启之后，请再次运行“[name]”的安装程序。
CannotContinue=安装无法继续，请点击“取消”退出。
WizardInstalling=正在安装
InstallingLabel=正在安装“[name]”，请稍候。
FinishedHeadingLabel=“[name]”装好了
FinishedLabelNoIcons=“[name]”已经装在这台电脑上。
FinishedLabel=可以从“开始”菜单打开游戏。想添加故事包或保存的故事，双击它的文件就行。
ClickFinish=点击“完成”关闭安装程序。
FinishedRestartLabel=重启电脑之后，“[name]”才算装好。现在重启吗？
FinishedRestartMessage=重启电脑之后，“[name]”才算装好。%n%n现在重启吗？
YesRadio=现在重启(&Y)
NoRadio=稍后我自己重启(&N)

; Progress
StatusCreateDirs=正在建立文件夹…
StatusExtractFiles=正在解开文件…
StatusCreateIcons=正在建立快捷方式…
StatusCreateRegistryEntries=正在写入注册表…
StatusRegisterFiles=正在登记文件…
StatusSavingUninstall=正在记下卸载所需的信息…
StatusRunProgram=正在收尾…
StatusRollback=正在撤销已做的改动…
ShutdownBlockReasonInstallingApp=“%1”还在安装。
ShutdownBlockReasonUninstallingApp=“%1”还在卸载。

; Failures
SetupAborted=安装没有完成。%n%n请解决问题后再运行一次安装程序。
AbortRetryIgnoreSelectAction=要怎么办？
AbortRetryIgnoreRetry=再试一次(&T)
AbortRetryIgnoreIgnore=不管这个错误，继续(&I)
AbortRetryIgnoreCancel=取消安装
ErrorCreatingDir=无法建立文件夹“%1”
ErrorTooManyFilesInDir=文件夹“%1”里的文件太多，放不下新的了
ErrorInternal2=安装程序内部出错：%1
ErrorFunctionFailedNoCode=%1 没有成功
ErrorFunctionFailed=%1 没有成功，错误码 %2
ErrorFunctionFailedWithMessage=%1 没有成功，错误码 %2。%n%3
ErrorExecutingProgram=这个文件运行不了：%n%1
ErrorRegOpenKey=打不开注册表项：%n%1\%2
ErrorRegCreateKey=无法建立注册表项：%n%1\%2
ErrorRegWriteKey=无法写入注册表项：%n%1\%2
FileAbortRetryIgnoreSkipNotRecommended=跳过这个文件，游戏可能打不开(&S)
FileAbortRetryIgnoreIgnoreNotRecommended=不管这个错误，游戏可能打不开(&I)
SourceIsCorrupted=安装程序里的文件已损坏
SourceDoesntExist=找不到要安装的文件“%1”
ExistingFileReadOnly2=原有的文件是只读的，无法替换。
ExistingFileReadOnlyRetry=去掉只读，再试一次(&R)
ExistingFileReadOnlyKeepExisting=留下原有的文件(&K)
ErrorReadingExistingDest=读不了原有的文件：
ErrorChangingAttr=改不了原有文件的属性：
ErrorCreatingTemp=无法在安装位置建立文件：
ErrorReadingSource=读不了要安装的文件：
ErrorCopying=文件没能复制过去：
ErrorReplacingExistingFile=替换不了原有的文件：
ErrorRestartReplace=无法安排在重启时替换文件：
ErrorRenamingTemp=无法给安装位置的文件改名：
ErrorRestartingComputer=没能重启电脑，请你自己重启。

; Uninstalling
UninstallDisplayNameMark32Bit=32 位
UninstallDisplayNameMark64Bit=64 位
UninstallDisplayNameMarkAllUsers=所有用户
UninstallDisplayNameMarkCurrentUser=当前用户
UninstallNotFound=找不到文件“%1”，无法卸载。
UninstallOpenError=打不开文件“%1”，无法卸载
UninstallUnsupportedVer=这个卸载程序读不懂卸载记录“%1”，无法卸载
UninstallUnknownEntry=卸载记录里有一项无法识别（%1）
UninstallDataCorrupted=文件“%1”已损坏，无法卸载
UninstallOnlyOnWin64=只能在 64 位的 Windows 上卸载。
OnlyAdminCanUninstall=需要管理员权限才能卸载。
ConfirmUninstall=要从这台电脑上移除“%1”吗？
WizardUninstalling=正在卸载
UninstallStatusLabel=正在移除“%1”，请稍候。
StatusUninstalling=正在卸载“%1”…
UninstalledAll=“%1”已经移除。
UninstalledMost=“%1”已经卸载。%n%n还有一些文件没能移除，你可以自己删除。
UninstalledAndNeedsRestart=重启电脑之后，“%1”才算卸载完。%n%n现在重启吗？

[CustomMessages]
CreateDesktopIcon=在桌面上放一个快捷方式(&D)
GameName=听娜娜讲故事
ConsoleName=听娜娜讲故事 命令行
PlayNow=现在就玩
FileKind_pack=听娜娜讲故事 故事包
FileKind_story=听娜娜讲故事 保存的故事
FileKind_backup=听娜娜讲故事 备份
FilesInUse=游戏的文件正在使用中，所以没有做任何改动。请关闭游戏，以及显示游戏文件夹的窗口，再运行一次安装程序。
StoriesTitle=你的故事
StoriesStay=你的故事、故事包、备份和设置会留在这台电脑上，重新安装游戏后都还在。它们放在：%n%n%1
EraseStories=同时永久删除我的故事、故事包、备份和设置(&E)
ConfirmErase=所有故事和自动备份都会被永久删除，回收站里也找不回来。%n%n要删除吗？
EraseFailed=有些文件没能删除。你可以自己移除这个文件夹：%n%n%1
