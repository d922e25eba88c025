#pragma once

#include "core/support/choice.h"

#include <QToolButton>

#include <map>

namespace fp::ui {

/// This button opens a menu of check boxes, which stays open while the user changes them. At least one stays checked.
class CheckMenu : public QToolButton {
public:
    CheckMenu(const char* name, Message title);

    /// Sets the entries of the menu, and checks those whose ids are in `checked`.
    void fill(std::span<const Choice> entries, std::span<const std::string> checked);
    /// Adds a command at the end of the menu that checks exactly the entries in `ids`.
    void addPreset(const Message& label, const std::vector<std::string>& ids);
    /// Returns the ids of the checked entries, in menu order.
    std::vector<std::string> checked() const;

    /// Once this many entries are checked, the others are disabled.
    Count maxChecked = std::numeric_limits<Count>::max();
    /// This is called after the user changes the selection. It must be set.
    std::function<void()> changed;

private:
    void setChecked(std::span<const std::string> ids);

    Message title_;
    std::vector<std::pair<std::string, QAction*>> entries_;
    std::map<QString, QAction*> presets_; ///< The key is the preset's label.
};

} // namespace fp::ui
