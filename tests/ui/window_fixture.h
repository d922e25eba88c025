#pragma once

#include "tests/support/designs.h"
#include "tests/support/sandbox.h"
#include "ui/window/main_window.h"

#include <QMessageBox>

#include <gmock/gmock.h>

namespace fp::test {

/// Returns the numbers in an English text as they are written, such as "2,048" or "0.6".
std::vector<std::string> figuresIn(const std::string& text);

/// Operates the real window with keys and clicks. Each step waits until the plan is current.
class Window : public testing::Test {
protected:
    Window();

    /// Returns the first visible widget of this type and object name. Throws if there is none.
    template <class Widget>
    Widget* find(const QString& name = {}) const {
        for (Widget* widget : window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        throw std::runtime_error("No visible widget is named " + name.toStdString());
    }
    bool shows(const QString& name) const;
    std::string text(const QString& label) const;
    std::string findings() const;
    const Design& design() { return window.document().design(); }
    const Plan& plan() { return *window.planner().plan(); }
    /// Returns the reason why the design has no plan. Throws if it has one.
    Finding planningError() { return window.planner().error().value(); }

    void load(const std::string& json);
    void type(const QString& field, const QString& typed);
    void choose(const QString& field, const QString& entryStart);
    void click(const QString& buttonStart);
    /// Clicks the button of the finding's first fix.
    void applyFix(const Finding& finding);
    void trigger(const QString& action);
    bool enabled(const QString& action) const;
    /// Shows a view, and then the page with this zero-based index.
    void turnTo(const char* view, int page);
    std::string report(const QString& pane = "report") const;
    /// Clicks the first link with this text.
    void follow(const QString& label, const QString& pane = "report");
    /// Clicks the link like `follow`, but does not wait for the work that it starts.
    void followAtOnce(const QString& label, const QString& pane = "report");

    /// These functions answer the next dialog that opens. `answerBox` stores the box's text in `lastMessage`.
    void answerFile(const std::string& path);
    void answerDialog(const std::function<void(QDialog&)>& answer);
    void answerBox(QMessageBox::ButtonRole role);

    Sandbox box;
    ui::MainWindow window{builtInCatalog()};
    std::string lastMessage;
};

} // namespace fp::test
