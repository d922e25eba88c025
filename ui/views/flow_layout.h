#pragma once

#include <QLayout>

#include <optional>
#include <vector>

namespace fp::ui {

/// Lays out its items from left to right at their preferred sizes, and starts a new line when the next item does not
/// fit. It has no minimum width, so it never widens the window, however long the translated labels are.
/// To keep a label on the same line as its control, add both as one widget.
class FlowLayout final : public QLayout {
public:
    /// `gap` is the horizontal distance between two items, in pixels.
    explicit FlowLayout(int gap, QWidget* parent = nullptr);
    ~FlowLayout() override;

    /// Aligns all items that are added after this call to the right edge.
    void alignRemainingRight() { firstRightAligned_ = count(); }

    void addItem(QLayoutItem* item) override;
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    /// Returns the size that all visible items need on a single line.
    QSize sizeHint() const override;
    QSize minimumSize() const override;
    void setGeometry(const QRect& rect) override;

private:
    struct Cell {
        int index = 0; ///< This is the item's position in `items_`.
        QSize size;
    };
    struct Line {
        std::vector<Cell> cells;
        int width = 0;
        int height = 0;
    };

    /// Distributes the visible items over lines that are at most `width` pixels wide.
    std::vector<Line> breakIntoLines(int width) const;
    /// Returns the size of these lines, including the margins.
    QSize sizeOf(const std::vector<Line>& lines) const;

    int gap_;
    std::vector<QLayoutItem*> items_; ///< The layout owns its items.
    std::optional<int> firstRightAligned_;
};

} // namespace fp::ui
