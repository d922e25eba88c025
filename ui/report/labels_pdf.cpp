#include "core/export/tables/labels.h"
#include "core/plan/names.h"
#include "ui/report/documents.h"
#include "ui/report/pdf_pages.h"
#include "ui/support/text.h"
#include "ui/support/theme.h"

#include <QPainter>

namespace fp::ui {
namespace {

constexpr double dotsPerMillimeter = pdfDotsPerInch / 25.4;

/// A sheet of address labels, in millimetres.
struct Stock {
    int columns = 0;
    int rows = 0;
    QPointF first;
    QSizeF size;
    double columnPitch = 0;

    QRectF labelAt(Count place) const {
        const Count row = place / columns;
        const QPointF corner = first + QPointF(columnPitch * static_cast<double>(place % columns),
                                               size.height() * static_cast<double>(row));
        return {corner * dotsPerMillimeter, size * dotsPerMillimeter};
    }
};

constexpr Stock averyL7160{3, 7, {7.25, 15.15}, {63.5, 38.1}, 66.04};
constexpr Stock avery5160{3, 10, {4.76, 12.7}, {66.675, 25.4}, 69.85};

/// Text is made smaller until it fits, since a label that is cut short would mislead.
void fit(QPainter& painter, const QRectF& area, const QStringList& lines, double pixels, QFont::Weight weight) {
    const QFont font = drawingFont(pixels, weight);
    const QFontMetricsF metrics(font);
    double widest = 1;
    for (const QString& line : lines) {
        widest = std::max(widest, metrics.horizontalAdvance(line));
    }
    const double scale =
        std::min({1.0, area.width() / widest, area.height() / (metrics.height() * static_cast<double>(lines.size()))});
    painter.save();
    painter.setFont(font);
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    double baseline = metrics.ascent();
    for (const QString& line : lines) {
        painter.drawText(QPointF(0, baseline), line);
        baseline += metrics.height();
    }
    painter.restore();
}

void paintLabel(QPainter& painter, const QRectF& label, const Label& text, const FormatOptions& formatOptions) {
    constexpr double tallest = 92;
    const double inset = std::max(7.5, (label.height() - tallest) / 2);
    const QRectF area = label.adjusted(10, inset, -10, -inset);
    const auto band = [&](double from, double to) {
        return QRectF(area.left(), area.top() + (area.height() * from), area.width(), area.height() * (to - from));
    };
    QStringList far;
    for (const std::string& end : text.far) {
        far << QStringLiteral("→ ") + qs(end);
    }
    const Message part =
        Message::plain("%1 · %2 · %3").with(text.end, text.part->part.id, text.part->length.value_or(Length()));
    painter.setPen(Qt::black);
    fit(painter, band(0, 0.2), {qs(text.cable)}, 12, QFont::Normal);
    fit(painter, band(0.22, 0.46), {qs(text.here)}, 14, QFont::Bold);
    fit(painter, band(0.47, 0.85), far, 12, QFont::Normal);
    painter.setPen(lightTheme().muted);
    fit(painter, band(0.86, 1.02), {qs(part.render(formatOptions))}, 9, QFont::Normal);
}

} // namespace

Status writeLabelsPdf(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path) {
    const Stock& stock = options.paper == Paper::A4 ? averyL7160 : avery5160;
    const Count perPage = Count{stock.columns} * stock.rows;
    const auto paint = [&](QPainter& painter, const NextPage& nextPage) {
        Count printed = 0;
        forEachLabel(plan, options, [&](const Label& label) {
            if (printed > 0 && printed % perPage == 0) {
                nextPage();
            }
            paintLabel(painter, stock.labelAt(printed++ % perPage), label, options.formatOptions);
            return true;
        });
    };
    return writeFile(path, [&](const ByteSink& sink) {
        const Status written = streamPdf(
            sink, qs(Message::tr("Cable labels: %1").with(designTitle(plan.design())).render(options.formatOptions)),
            layoutOf(options.paper, QPageLayout::Portrait), paint);
        return options.context.stop.stop_requested() ? exportCanceled() : written;
    });
}

} // namespace fp::ui
