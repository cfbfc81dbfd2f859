#include "app/application.h"
#include "puzzles/translation.h"

int main(int argc, char **argv)
{
    translation_init();
    g_autoptr(AdwApplication) application = application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
