/* What Qt asks of Windows 10 and Wine 8 lacks. These go into the trial's prefix and are never shipped. */

#include <windows.h>

#define EXPORT __declspec(dllexport)

#ifdef bcryptprimitives
BOOLEAN WINAPI SystemFunction036(void *buffer, ULONG length);

EXPORT BOOL WINAPI ProcessPrng(BYTE *buffer, SIZE_T length) {
    return SystemFunction036(buffer, (ULONG)length);
}
#endif

#ifdef uisettings
/* Windows.UI.ViewManagement.UISettings, as far as Qt reads the theme's colours from it. */
typedef struct { void **methods; } Object;
static Object factory, settings;
enum { BACKGROUND, FOREGROUND };

static HRESULT query(Object *self, const GUID *wanted, Object **found) {
    *found = self;
    return S_OK;
}
static ULONG count(Object *self) { return 1; }
static HRESULT absent(void) { return E_NOTIMPL; }
static HRESULT activate(Object *self, Object **made) {
    *made = &settings;
    return S_OK;
}
static HRESULT colour(Object *self, int kind, DWORD *bgra) {
    *bgra = kind == BACKGROUND ? 0xFFFFFFFF : kind == FOREGROUND ? 0x000000FF : 0xD77800FF;
    return S_OK;
}

static void *factory_methods[] = {query, count, count, absent, absent, absent, activate};
static void *settings_methods[] = {query, count, count, absent, absent, absent, colour, absent, absent};
static Object factory = {factory_methods}, settings = {settings_methods};

EXPORT HRESULT WINAPI DllGetActivationFactory(void *name, Object **made) {
    *made = &factory;
    return S_OK;
}
#endif
