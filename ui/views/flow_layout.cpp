#include "ui/views/flow_layout.h"

#include <QWidget>

#include <algorithm>

namespace fp::ui {
namespace {

/// This is the vertical distance between two lines, in pixels.
constexpr int lineGap = 4;

/// Returns the item's preferred size, narrowed to `maxWidth` if necessary.
QSize fittedSize(const QLayoutItem& item, int maxWidth) {
    const QSize preferred = item.sizeHint();
    const int width = std::min(preferred.width(), maxWidth);
    return {width, item.hasHeightForWidth() ? item.heightForWidth(width) : preferred.height()};
}

} // namespace

FlowLayout::FlowLayout(int gap, QWidget* parent) : QLayout(parent), gap_(gap) {
    setContentsMargins({});
}

FlowLayout::~FlowLayout() {
    qDeleteAll(items_);
}

void FlowLayout::addItem(QLayoutItem* item) {
    items_.push_back(item);
    invalidate();
}

QLayoutItem* FlowLayout::itemAt(int index) const {
    return index >= 0 && index < count() ? items_[index] : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index) {
    QLayoutItem* item = itemAt(index);
    if (item == nullptr) {
        return nullptr;
    }
    items_.erase(items_.begin() + index);
    if (firstRightAligned_ && index < *firstRightAligned_) {
        --*firstRightAligned_;
    }
    invalidate();
    return item;
}

int FlowLayout::heightForWidth(int width) const {
    const QMargins margins = contentsMargins();
    return sizeOf(breakIntoLines(width - margins.left() - margins.right())).height();
}

QSize FlowLayout::sizeHint() const {
    return sizeOf(breakIntoLines(QWIDGETSIZE_MAX));
}

QSize FlowLayout::minimumSize() const {
    return {0, sizeHint().height()};
}

void FlowLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    const QRect area = rect.marginsRemoved(contentsMargins());
    int top = area.top();
    for (const Line& line : breakIntoLines(area.width())) {
        int left = area.left();
        for (const Cell& cell : line.cells) {
            QPoint position(left, top + ((line.height - cell.size.height()) / 2));
            if (firstRightAligned_ && cell.index >= *firstRightAligned_) {
                position.rx() += area.width() - line.width;
            }
            items_[cell.index]->setGeometry(QRect(position, cell.size));
            left += cell.size.width() + gap_;
        }
        top += line.height + lineGap;
    }
}

std::vector<FlowLayout::Line> FlowLayout::breakIntoLines(int width) const {
    std::vector<Line> lines;
    for (int index = 0; index < count(); ++index) {
        if (items_[index]->isEmpty()) {
            continue;
        }
        const QSize size = fittedSize(*items_[index], std::max(width, 0));
        if (lines.empty() || lines.back().width + gap_ + size.width() > width) {
            lines.emplace_back();
        } else {
            lines.back().width += gap_;
        }
        Line& line = lines.back();
        line.cells.push_back({.index = index, .size = size});
        line.width += size.width();
        line.height = std::max(line.height, size.height());
    }
    return lines;
}

QSize FlowLayout::sizeOf(const std::vector<Line>& lines) const {
    int width = 0;
    int height = 0;
    for (const Line& line : lines) {
        width = std::max(width, line.width);
        height += line.height + lineGap;
    }
    if (!lines.empty()) {
        height -= lineGap;
    }
    return QSize(width, height).grownBy(contentsMargins());
}

} // namespace fp::ui
