/* For playing the Windows build under wine 8, which lacks two things that Windows 10 has. Never shipped.
 * Built as bcryptprimitives.dll, which every Rust program loads: see docs/releasing.md. */
#include <windows.h>
#include <ntsecapi.h>

/* Without it a Rust program exits at once, without a word. */
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) {
    return RtlGenRandom(bytes, (ULONG)length);
}

static HANDLE terminal;

/* Wine's console takes escape sequences for text and wraps lines in the middle of them, so what the game writes
 * goes straight to the terminal. Keys, modes and the size still come from wine's console. */
static BOOL WINAPI write_to_terminal(HANDLE console, const WCHAR *text, DWORD length, DWORD *taken, void *unused) {
    int room = 3 * length;
    char bytes[room + 1];
    DWORD count = WideCharToMultiByte(CP_UTF8, 0, text, length, bytes, room, NULL, NULL);
    for (DWORD done = 0, written; done < count; done += written) {
        if (!WriteFile(terminal, bytes + done, count - done, &written, NULL)) return FALSE;
    }
    *taken = length;
    return TRUE;
}

static void replace_import(void *original, void *replacement) {
    BYTE *program = (BYTE *)GetModuleHandleW(NULL);
    IMAGE_NT_HEADERS *headers = (void *)(program + ((IMAGE_DOS_HEADER *)program)->e_lfanew);
    IMAGE_DATA_DIRECTORY imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    void **table = (void **)(program + imports.VirtualAddress);
    DWORD protection;
    VirtualProtect(table, imports.Size, PAGE_READWRITE, &protection);
    for (size_t index = 0; index < imports.Size / sizeof *table; index++) {
        if (table[index] == original) table[index] = replacement;
    }
}

BOOL WINAPI DllMain(HINSTANCE library, DWORD reason, void *unused) {
    char path[MAX_PATH];
    if (reason == DLL_PROCESS_ATTACH && GetEnvironmentVariableA("WINE_TERMINAL", path, sizeof path)) {
        terminal = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
        if (terminal == INVALID_HANDLE_VALUE) return FALSE;
        replace_import(GetProcAddress(GetModuleHandleA("kernel32"), "WriteConsoleW"), write_to_terminal);
    }
    return TRUE;
}
