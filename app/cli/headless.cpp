#include "app/cli/headless.h"

#include "ui/support/application.h"

#include <QApplication>
#include <QLocale>

namespace fp::cli {

HeadlessApplication::HeadlessApplication() {
#ifdef Q_OS_LINUX
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    ui::silenceHeadlessWarnings();
    application_ = std::make_unique<QApplication>(argumentCount_, arguments_.data());
    ui::prepareApplication();
    // An export must not depend on the user's locale.
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
}

HeadlessApplication::~HeadlessApplication() = default;

} // namespace fp::cli
