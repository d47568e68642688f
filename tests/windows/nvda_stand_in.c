/* Takes the place of NVDA's controller library, and logs each call to %NVDA_LOG% in UTF-16. */
#include <stdio.h>
#include <stdlib.h>

#define EXPORT __declspec(dllexport) unsigned long

static unsigned long note(const wchar_t *kind, const wchar_t *text) {
    FILE *log = _wfopen(_wgetenv(L"NVDA_LOG"), L"ab");
    fputws(kind, log);
    fputws(text, log);
    fputws(L"\n", log);
    return fclose(log);
}

EXPORT nvdaController_testIfRunning(void) { return 0; }
EXPORT nvdaController_speakText(const wchar_t *text) { return note(L"speech:", text); }
EXPORT nvdaController_brailleMessage(const wchar_t *text) { return note(L"braille:", text); }
EXPORT nvdaController_cancelSpeech(void) { return note(L"cancel:", L""); }
