#pragma once

#include "ui/document/planner.h"

#include <QFrame>

class QLabel;

namespace fp::ui {

/// Shows the plan's key figures above the views, each with the change that the last edit caused.
class HeadlineBar : public QFrame {
public:
    HeadlineBar(const Document& document, const Planner& planner);

private:
    struct Tile {
        QLabel* value;
        QLabel* caption;
        QLabel* change;
    };

    void refresh();
    void refreshTile(std::size_t index);

    const Planner& planner_;
    std::string currency_;
    bool presenting_ = false;
    std::vector<Tile> tiles_;
    std::vector<double> now_;    ///< These are the current values, one per tile.
    std::vector<double> before_; ///< These are the values from before the current undo step.
};

} // namespace fp::ui
