#include "ui/drawing/comparison_sheet.h"

#include "ui/drawing/topology_drawing.h"
#include "ui/support/display.h"

#include <QPainter>

namespace fp::ui {
namespace {

constexpr double narrowestLabels = 186;
constexpr double widestLabels = 280;
constexpr double widestColumn = 330;
constexpr double nameHeight = 44;
constexpr double drawingHeight = 104;
constexpr double barHeight = 26;
constexpr double titleHeight = 30;
constexpr double rowHeight = 22;
constexpr double inset = 10;
constexpr double differenceWidth = 52;
constexpr double letterSize = 13;
constexpr int wrapped = Qt::TextWordWrap | Qt::AlignVCenter;

void write(QPainter& painter, const QRectF& area, Qt::Alignment side, const QString& text, const QColor& color,
           const QFont& font) {
    painter.setPen(color);
    painter.setFont(font);
    painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter),
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width()));
}

double wrappedHeight(const QString& text, double width, const QFont& font) {
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), wrapped, text).height();
}

/// Labels that name a fabric need more room than the others.
double labelWidthFor(const ComparisonTable& table, const Display& display) {
    const QFontMetricsF metrics(drawingFont(letterSize));
    double widest = narrowestLabels;
    for (const ComparisonSection& section : table.sections) {
        for (const ComparisonRow& row : section.rows) {
            widest = std::max(widest, metrics.horizontalAdvance(display.text(row.label)) + inset);
        }
    }
    return std::min(widest, widestLabels);
}

} // namespace

ComparisonSheet::ComparisonSheet(std::vector<ComparedOption> options, const RatingBasis& basis, std::string current,
                                 const Display& display, Part part)
    : options_(std::move(options)), current_(std::move(current)), display_(display), part_(part),
      hasBars_(!display.hidesPrices() && part != Part::CostsAndChoices),
      table_(comparisonTable(options_, basis, display.hidden)), labelWidth_(labelWidthFor(table_, display)) {
    constexpr Count sectionsOfFigures = 3;
    std::vector<ComparisonSection>& sections = table_.sections;
    for (const ComparisonSection& section : sections) {
        for (const ComparisonRow& row : section.rows) {
            if (row.category && hasBars_) {
                categories_.push_back(*row.category);
            }
        }
    }
    if (part != Part::Whole && !sections.empty()) {
        part == Part::Figures ? sections.erase(sections.begin() + sectionsOfFigures, sections.end())
                              : sections.erase(sections.begin(), sections.begin() + sectionsOfFigures);
    }
    table_.notes.resize(part == Part::Figures ? 0 : table_.notes.size());
    for (const ComparedOption& option : options_) {
        drawings_.push_back(option.plan ? topologyDrawing(option.plan, option.plan->design().mainFabric(), std::nullopt)
                                        : nullptr);
    }
}

QRectF ComparisonSheet::cellAt(Count column, double top, double height, double width) const {
    const double each =
        std::min(widestColumn, (width - labelWidth_) / static_cast<double>(std::max<std::size_t>(1, options_.size())));
    return {labelWidth_ + (each * static_cast<double>(column)) + inset, top, each - (2 * inset), height};
}

double ComparisonSheet::headHeight() const {
    return nameHeight + (part_ == Part::CostsAndChoices ? 0 : drawingHeight) + (hasBars_ ? barHeight : 0);
}

double ComparisonSheet::heightOf(const ComparisonRow& row, double width) const {
    double height = rowHeight;
    for (const ComparisonCell& cell : row.unit ? std::span<const ComparisonCell>() : row.cells) {
        height = std::max(height, 6 + wrappedHeight(display_.text(cell.text), cellAt(0, 0, 0, width).width(),
                                                    drawingFont(letterSize, QFont::DemiBold)));
    }
    return height;
}

QString ComparisonSheet::notes() const {
    QStringList lines;
    if (options_.size() > 1) {
        lines << labelText(Message::tr("Rows in bold differ. Changes are against the first option."));
    }
    for (const Message& note : table_.notes) {
        lines << display_.text(note);
    }
    return lines.join(u'\n');
}

double ComparisonSheet::heightAt(double width) const {
    double height = headHeight() + (2 * inset) + wrappedHeight(notes(), width - inset, drawingFont(12));
    for (const ComparisonSection& section : table_.sections) {
        height += isTitled(section) ? titleHeight : 4;
        for (const ComparisonRow& row : section.rows) {
            height += heightOf(row, width);
        }
    }
    return height;
}

void ComparisonSheet::paintBar(QPainter& painter, const ComparedOption& option, const QRectF& area,
                               const Theme& theme) const {
    const Money dearest =
        std::ranges::max(options_, {}, [](const ComparedOption& each) { return each.rating.cost; }).rating.cost;
    painter.fillRect(area, theme.subtle);
    double left = area.left();
    for (const Category category : ByCategory<Money>::keys()) {
        const double length = area.width() * std::max(0.0, share(option.costs[category], dearest));
        painter.fillRect(QRectF(left, area.top(), length, area.height()).intersected(area), theme.of(category));
        left += length;
    }
}

void ComparisonSheet::paintHead(QPainter& painter, Count column, double width, const Theme& theme) const {
    constexpr double shrink = 2.6;
    const ComparedOption& option = options_[column];
    write(painter, cellAt(column, 5, 22, width), Qt::AlignLeft, qs(option.name), theme.text,
          drawingFont(16, QFont::DemiBold));
    const QRectF area = cellAt(column, nameHeight, drawingHeight, width);
    if (part_ == Part::CostsAndChoices) {
        return;
    }
    if (!option.plan) {
        painter.setPen(theme.error);
        painter.setFont(drawingFont(12));
        painter.drawText(area.adjusted(0, -16, 0, 0), Qt::TextWordWrap,
                         display_.text(Message::tr("It cannot be built. %1").with(option.problem)));
        return;
    }
    write(painter, cellAt(column, 26, 17, width), Qt::AlignLeft, display_.text(option.rating.shape), theme.muted,
          drawingFont(12));
    Drawing& drawing = *drawings_[column];
    Display themed = display_;
    themed.dark = theme.dark;
    const QRectF page(QPointF(), area.size() * shrink);
    const QRectF bounds = drawing.arrange(page.marginsRemoved(drawing.margins()).size());
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.translate(area.topLeft());
    painter.scale(1 / shrink, 1 / shrink);
    drawing.paint(painter, Viewport::fitting(bounds, page, drawing.margins()), themed);
    painter.restore();
    if (hasBars_) {
        paintBar(painter, option, cellAt(column, area.bottom() + 4, barHeight - 8, width), theme);
    }
}

void ComparisonSheet::paintRow(QPainter& painter, const ComparisonRow& row, double top, double width,
                               const Theme& theme) const {
    const double height = heightOf(row, width);
    const QColor ink = row.differs || options_.size() == 1 ? theme.text : theme.muted;
    const QFont font = drawingFont(letterSize, row.differs ? QFont::DemiBold : QFont::Normal);
    QRectF label(4, top, labelWidth_ - 4, height);
    if (row.category) {
        painter.fillRect(QRectF(label.left(), label.center().y() - 5, 10, 10), theme.of(*row.category));
        label.setLeft(label.left() + 16);
    }
    write(painter, label, Qt::AlignLeft, display_.text(row.label), ink, drawingFont(letterSize));
    for (Count column = 0; column < std::ssize(row.cells); ++column) {
        const ComparisonCell& cell = row.cells[column];
        const QRectF area = cellAt(column, top, height, width);
        if (!row.unit) {
            painter.setFont(font);
            painter.drawText(area, wrapped, display_.text(cell.text));
            continue;
        }
        write(painter, area.adjusted(0, 0, cell.better ? -differenceWidth : 0, 0), Qt::AlignLeft,
              display_.text(cell.text), ink, font);
        if (cell.better) {
            const double left = std::min(area.right() - differenceWidth, area.left() + 104);
            write(painter, {left, top, differenceWidth, height}, Qt::AlignRight, display_.text(cell.difference),
                  *cell.better ? theme.good : theme.warning, drawingFont(12, QFont::DemiBold));
        }
    }
}

void ComparisonSheet::paint(QPainter& painter, double width, const Theme& theme, bool marksCurrent) const {
    painter.setRenderHint(QPainter::Antialiasing);
    const double right = cellAt(std::ssize(options_) - 1, 0, 0, width).right() + inset;
    for (Count column = 0; column < std::ssize(options_); ++column) {
        if (marksCurrent && options_.size() > 1 && options_[column].name == current_) {
            painter.fillRect(cellAt(column, 0, 3, width), theme.accent);
        }
        paintHead(painter, column, width, theme);
    }
    const double step = std::min(16.0, (nameHeight + drawingHeight) / static_cast<double>(categories_.size() + 1));
    double line = nameHeight + drawingHeight - (step * static_cast<double>(categories_.size()));
    for (const Category category : categories_) {
        painter.fillRect(QRectF(4, line + (step / 2) - 4, 8, 8), theme.of(category));
        write(painter, {18, line, labelWidth_ - 18, step}, Qt::AlignLeft, display_.text(labelOf(category)), theme.muted,
              drawingFont(11));
        line += step;
    }
    if (!categories_.empty()) {
        write(painter, {4, nameHeight + drawingHeight, labelWidth_, barHeight}, Qt::AlignLeft,
              labelText(Message::tr("Cost by category")), theme.text, drawingFont(letterSize));
    }
    double top = headHeight() + 4;

    for (const ComparisonSection& section : table_.sections) {
        if (isTitled(section)) {
            write(painter, {4, top + 8, width, titleHeight - 8}, Qt::AlignLeft, display_.text(section.title),
                  theme.text, drawingFont(14, QFont::DemiBold));
            top += titleHeight;
        }
        for (const ComparisonRow& row : section.rows) {
            const Count index = &row - section.rows.data();
            if (index % 2 == 0) {
                painter.fillRect(QRectF(0, top, right, heightOf(row, width)), theme.subtle);
            }
            paintRow(painter, row, top, width, theme);
            top += heightOf(row, width);
        }
    }
    painter.setPen(theme.muted);
    painter.setFont(drawingFont(12));
    painter.drawText(QRectF(4, top + inset, width - inset, heightAt(width) - top), Qt::TextWordWrap, notes());
}

const ComparedOption* ComparisonSheet::optionAt(QPointF point, double width) const {
    for (Count column = 0; column < std::ssize(options_); ++column) {
        if (cellAt(column, 0, headHeight(), width).contains(point)) {
            return &options_[column];
        }
    }
    return nullptr;
}

QString ComparisonSheet::text() const {
    QString text;
    for (const ComparedOption& option : options_) {
        text += u'\t' + qs(option.name);
    }
    for (const ComparisonSection& section : table_.sections) {
        for (const ComparisonRow& row : section.rows) {
            text += u'\n' + display_.text(row.label);
            for (const ComparisonCell& cell : row.cells) {
                text += u'\t' + display_.text(cell.text);
            }
        }
    }
    return text;
}

} // namespace fp::ui
