/* Finding what was installed with the program, also after its prefix has been moved. */
#pragma once

/* The folder that `relative` names from the program's own, or NULL if there is none. */
char *st_installation_find(const char *relative);

/* For the start of `main`, after setlocale. */
void st_installation_bind_translations(void);
