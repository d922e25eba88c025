#include "ui/support/application.h"

#include <QApplication>
#include <QFont>

#include <clocale>
#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace fp::ui {

void silenceHeadlessWarnings() {
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
        if (!text.contains("propagateSizeHints") && !text.contains("XDG_RUNTIME_DIR")) {
            std::cerr << qFormatLogMessage(type, context, text).toStdString() << '\n';
        }
    });
}

void prepareApplication() {
    // Qt adopts the user's C locale, and under a decimal comma libxlsxwriter would write 1.5 as "1,5".
    std::setlocale(LC_NUMERIC, "C");
#ifdef __GLIBC__
    // By default, glibc keeps the arrays of each thread's earlier plans, which doubles the memory that the largest
    // designs use. With these thresholds, every large array is returned to the system when it is freed.
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 4 * megabyte);
    mallopt(M_TRIM_THRESHOLD, 32 * megabyte);
#endif
    constexpr double minPointSize = 9.5;
    QFont font = QApplication::font();
    font.setFamilies({QStringLiteral("Inter"), font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), minPointSize));
    // Inter's contextual forms would show the x of "router8x1" or of a GUID as a multiplication sign.
    font.setStyleStrategy(QFont::PreferNoShaping);
    QApplication::setFont(font);
}

} // namespace fp::ui
