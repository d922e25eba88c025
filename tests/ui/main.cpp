#include "ui/support/application.h"
#include "ui/support/theme.h"

#include <QApplication>
#include <QTemporaryDir>

#include <gmock/gmock.h>

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    testing::InitGoogleMock(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Fabricplan tests");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    fp::ui::prepareApplication();
    return RUN_ALL_TESTS();
}
