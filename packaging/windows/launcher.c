/* NanaStory.exe and nana-story.exe. Python runs inside this process, so the taskbar and the Task Manager
   show the game's own name and icon, and no shell ever reads the arguments. */

#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

#define LONGEST_PATH 32768

typedef int (*PythonMain)(int, wchar_t **);

static int report_damage(void) {
    const wchar_t *message = L"Some of Nana Story's files are missing. Run the installer again; "
                             L"your stories are kept.\n\n"
                             L"游戏缺少部分文件。请重新运行安装程序，你的故事会保留。";
#ifdef WINDOWED
    MessageBoxW(NULL, message, L"Nana Story", MB_ICONERROR);
#else
    DWORD written;
    WriteConsoleW(GetStdHandle(STD_ERROR_HANDLE), message, (DWORD)wcslen(message), &written, NULL);
#endif
    return 1;
}

static int run(int count, wchar_t **given) {
    /* installer.iss waits for this name to go before it touches any file. */
    CreateMutexW(NULL, FALSE, L"NanaStoryIsRunning");

    static wchar_t path[LONGEST_PATH + MAX_PATH];
    GetModuleFileNameW(NULL, path, LONGEST_PATH);
    wcscpy(wcsrchr(path, L'\\'), L"\\nana-runtime");
    /* Python's modules and Qt's plugins look for the C++ runtime in different ways. */
    AddDllDirectory(path);
    SetDllDirectoryW(path);
    wcscat(path, L"\\" PYTHON_DLL);
    HMODULE python = LoadLibraryExW(path, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!python) return report_damage();

    wchar_t *head[] = {given[0], L"-I", L"-m", L"start", INTERPRETER};
    int head_count = ARRAYSIZE(head);
    wchar_t **arguments = calloc(head_count + count, sizeof *arguments);
    memcpy(arguments, head, sizeof head);
    memcpy(arguments + head_count, given + 1, (count - 1) * sizeof *arguments);
    return ((PythonMain)GetProcAddress(python, "Py_Main"))(head_count + count - 1, arguments);
}

#ifdef WINDOWED
int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, PWSTR line, int show) {
    return run(__argc, __wargv);
}
#else
int wmain(int count, wchar_t **given) {
    return run(count, given);
}
#endif
