#include "ui/support/application.h"
#include "ui/support/text.h"

#include <QApplication>
#include <QLocale>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <iostream>

namespace {

/// Fails the running test if the window showed an amount or a length without its `Display`.
void handleQtMessage(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    if (qstrcmp(context.category, fp::ui::labelLogCategory) == 0) {
        ADD_FAILURE() << text.toStdString();
    } else {
        std::cerr << qFormatLogMessage(type, context, text).toStdString() << '\n';
    }
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    testing::InitGoogleMock(&argc, argv);
    qInstallMessageHandler(handleQtMessage);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Fabricplan tests");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    fp::ui::prepareApplication();
    return RUN_ALL_TESTS();
}
