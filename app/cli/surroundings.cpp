#include "app/cli/surroundings.h"

#include "ui/support/application.h"

#include <QApplication>
#include <QLocale>

#include <csignal>

namespace fp::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

} // namespace

Headless::Headless() {
#ifdef Q_OS_LINUX
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    ui::silenceHeadlessWarnings();
    application_ = std::make_unique<QApplication>(count_, arguments_.data());
    ui::prepareApplication();
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
}

Headless::~Headless() = default;

JobContext interruptible() {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int) { interrupted = 1; });
    }
    const std::stop_source stop;
    return {stop.get_token(), [stop](double) {
                if (interrupted != 0) {
                    stop.request_stop();
                }
            }};
}

} // namespace fp::cli
