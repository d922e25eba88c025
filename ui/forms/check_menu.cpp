#include "ui/forms/check_menu.h"

#include "ui/support/text.h"

#include <QMenu>
#include <QMouseEvent>

namespace fp::ui {
namespace {

/// This menu stays open when an entry is clicked, or toggled with the space bar.
class PersistentMenu final : public QMenu {
public:
    using QMenu::QMenu;

private:
    void mouseReleaseEvent(QMouseEvent* event) override {
        QAction* action = actionAt(event->position().toPoint());
        if (action != nullptr && action->isEnabled()) {
            action->trigger();
        } else {
            QMenu::mouseReleaseEvent(event);
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Space && activeAction() != nullptr) {
            activeAction()->trigger();
        } else {
            QMenu::keyPressEvent(event);
        }
    }
};

} // namespace

CheckMenu::CheckMenu(const char* name, Message title) : title_(std::move(title)) {
    setObjectName(name);
    setAccessibleName(labelText(title_));
    setProperty("menuButton", true);
    setPopupMode(QToolButton::InstantPopup);
    setMenu(new PersistentMenu(this));
    connect(menu(), &QMenu::aboutToHide, this, [this] { setAttribute(Qt::WA_UnderMouse, false); });
}

void CheckMenu::fill(std::span<const Choice> entries, std::span<const std::string> checked) {
    // The menu may be open, so it is rebuilt only if its entries have changed.
    const auto same = [](const Choice& entry, const auto& known) { return entry.id == known.first; };
    if (!std::ranges::equal(entries, entries_, same)) {
        menu()->clear();
        entries_.clear();
        presets_.clear();
        for (const Choice& entry : entries) {
            QAction* action = menu()->addAction(labelText(entry.label).replace(u'&', QStringLiteral("&&")));
            action->setObjectName(qs("check-" + entry.id));
            action->setCheckable(true);
            entries_.emplace_back(entry.id, action);
            connect(action, &QAction::triggered, this, [this, id = entry.id] {
                std::vector<std::string> selected = this->checked();
                if (selected.empty()) {
                    // The last checked entry cannot be cleared.
                    selected.push_back(id);
                }
                setChecked(selected);
                changed();
            });
        }
    }
    setChecked(checked);
}

void CheckMenu::addPreset(const Message& label, const std::vector<std::string>& ids) {
    const QString text = labelText(label);
    QAction*& action = presets_[text];
    if (action == nullptr) {
        if (menu()->actions().size() == std::ssize(entries_)) {
            menu()->addSeparator();
        }
        action = menu()->addAction(text);
        action->setObjectName("preset-" + text);
    }
    disconnect(action, &QAction::triggered, this, nullptr);
    connect(action, &QAction::triggered, this, [this, ids] {
        setChecked(ids);
        changed();
    });
}

std::vector<std::string> CheckMenu::checked() const {
    std::vector<std::string> ids;
    for (const auto& [id, action] : entries_) {
        if (action->isChecked()) {
            ids.push_back(id);
        }
    }
    return ids;
}

void CheckMenu::setChecked(std::span<const std::string> ids) {
    for (const auto& [id, action] : entries_) {
        action->setChecked(std::ranges::count(ids, id) > 0);
        action->setEnabled(action->isChecked() || std::ssize(ids) < maxChecked);
    }
    setText(labelText(Message::plain("%1 (%2)").with(title_, checked().size())));
}

} // namespace fp::ui
