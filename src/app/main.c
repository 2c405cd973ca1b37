#include "app/application.h"

#include "io/installation.h"

#include <locale.h>

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    st_installation_bind_translations();

    g_autoptr(StApplication) application = st_application_new();
    st_application_end_on_signals(application);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
