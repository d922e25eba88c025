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

/// Describes a sheet of address labels. Its dimensions are in millimeters.
struct LabelSheet {
    int columns = 0;
    int rows = 0;
    QPointF firstCorner;
    QSizeF labelSize;
    double columnPitch = 0;

    /// Returns the area of a label in PDF dots. Labels are numbered row by row, from 0.
    QRectF labelAt(Count index) const {
        const Count row = index / columns;
        const QPointF corner = firstCorner + QPointF(columnPitch * static_cast<double>(index % columns),
                                                     labelSize.height() * static_cast<double>(row));
        return {corner * dotsPerMillimeter, labelSize * dotsPerMillimeter};
    }
};

constexpr LabelSheet averyL7160{
    .columns = 3, .rows = 7, .firstCorner = {7.25, 15.15}, .labelSize = {63.5, 38.1}, .columnPitch = 66.04};
constexpr LabelSheet avery5160{
    .columns = 3, .rows = 10, .firstCorner = {4.76, 12.7}, .labelSize = {66.675, 25.4}, .columnPitch = 69.85};

/// Draws the lines, scaled down if necessary to fit `area`. A truncated label would mislead the installer.
void drawFitted(QPainter& painter, const QRectF& area, const QStringList& lines, double pixels, QFont::Weight weight) {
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

/// Paints, from top to bottom, the cable's name, the port at this end, the ports at the far end, and the part.
void paintLabel(QPainter& painter, const QRectF& label, const Label& text, const FormatOptions& formatOptions) {
    constexpr double maxContentHeight = 92;
    const double inset = std::max(7.5, (label.height() - maxContentHeight) / 2);
    const QRectF area = label.adjusted(10, inset, -10, -inset);
    // The arguments are fractions of the area's height.
    const auto band = [&](double from, double to) {
        return QRectF(area.left(), area.top() + (area.height() * from), area.width(), area.height() * (to - from));
    };
    QStringList farEnds;
    for (const std::string& end : text.far) {
        farEnds << QStringLiteral("→ ") + qs(end);
    }
    const Message part =
        Message::plain("%1 · %2 · %3").with(text.end, text.part->part.id, text.part->length.value_or(Length()));
    painter.setPen(Qt::black);
    drawFitted(painter, band(0, 0.2), {qs(text.cable)}, 12, QFont::Normal);
    drawFitted(painter, band(0.22, 0.46), {qs(text.here)}, 14, QFont::Bold);
    drawFitted(painter, band(0.47, 0.85), farEnds, 12, QFont::Normal);
    painter.setPen(lightTheme().muted);
    drawFitted(painter, band(0.86, 1.02), {qs(part.render(formatOptions))}, 9, QFont::Normal);
}

} // namespace

Status writeLabelsPdf(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path) {
    const LabelSheet& sheet = options.paper == Paper::A4 ? averyL7160 : avery5160;
    const Count perPage = Count{sheet.columns} * sheet.rows;
    const auto paint = [&](QPainter& painter, const NextPage& nextPage) {
        Count printed = 0;
        forEachLabel(plan, options, [&](const Label& label) {
            if (printed > 0 && printed % perPage == 0) {
                nextPage();
            }
            paintLabel(painter, sheet.labelAt(printed % perPage), label, options.formatOptions);
            ++printed;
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
