#pragma once

#include "core/support/choice.h"

#include <QToolButton>

#include <map>

namespace fp::ui {

/// A button with a menu of ticks, which stays open while they are set. At least one stays ticked.
class TickMenu : public QToolButton {
public:
    TickMenu(const char* name, Message title);

    void fill(std::span<const Choice> entries, std::span<const std::string> ticked);
    /// An entry at the end that ticks just these.
    void addPreset(const Message& label, const std::vector<std::string>& ids);
    /// In the order of the entries.
    std::vector<std::string> ticked() const;

    Count maxTicks = std::numeric_limits<Count>::max();
    std::function<void()> changed;

private:
    void tick(std::span<const std::string> ids);

    Message title_;
    std::vector<std::pair<std::string, QAction*>> entries_;
    std::map<QString, QAction*> presets_; ///< The key is the preset's label.
};

} // namespace fp::ui
