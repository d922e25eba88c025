#pragma once

#include "core/report/comparison_table.h"
#include "ui/drawing/drawing.h"

namespace fp::ui {

/// Options in columns: a small topology and a cost bar over their figures. It serves the screen and the picture.
class ComparisonSheet {
public:
    static constexpr double nameBottom = 27;

    /// A printed page holds half of it.
    enum class Part : std::uint8_t { Whole, Figures, CostsAndChoices };

    ComparisonSheet(std::vector<ComparedOption> options, const RatingBasis& basis, std::string current,
                    const Display& display, Part part = Part::Whole);

    double heightAt(double width) const;
    /// The theme is a parameter, because the sheet on the screen also serves its picture, which is always light.
    void paint(QPainter& painter, double width, const Theme& theme, bool marksCurrent) const;
    /// The option whose heading or drawing is there.
    const ComparedOption* optionAt(QPointF point, double width) const;
    /// For screen readers and the clipboard.
    QString text() const;

private:
    QRectF cellAt(Count column, double top, double height, double width) const;
    double headHeight() const;
    double heightOf(const ComparisonRow& row, double width) const;
    QString notes() const;
    /// The first rows follow the drawings with no title between.
    bool isTitled(const ComparisonSection& section) const {
        return part_ == Part::CostsAndChoices || &section != table_.sections.data();
    }
    void paintHead(QPainter& painter, Count column, double width, const Theme& theme) const;
    void paintBar(QPainter& painter, const ComparedOption& option, const QRectF& area, const Theme& theme) const;
    void paintRow(QPainter& painter, const ComparisonRow& row, double top, double width, const Theme& theme) const;

    std::vector<ComparedOption> options_;
    std::string current_;
    Display display_;
    Part part_;
    bool hasBars_;
    ComparisonTable table_;
    double labelWidth_;
    std::vector<Category> categories_; ///< Those of the bars.
    std::vector<std::unique_ptr<Drawing>> drawings_;
};

} // namespace fp::ui
