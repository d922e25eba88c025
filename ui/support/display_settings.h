#pragma once

#include "ui/support/display.h"

#include <QObject>

namespace fp::ui {

/// Holds the `Display` of one window, and announces its changes. It is for the UI thread only.
class DisplaySettings : public QObject {
    Q_OBJECT

public:
    explicit DisplaySettings(Display initial) : current_(std::move(initial)) {}

    const Display& current() const { return current_; }
    void setCurrency(const std::string& currency) { set(current_.currency, currency); }
    void setHidden(Hidden hidden) { set(current_.hidden, hidden); }
    void setInFeet(bool inFeet) { set(current_.inFeet, inFeet); }
    void setMagnification(double magnification) { set(current_.magnification, magnification); }
    void setDark(bool dark) { set(current_.dark, dark); }

signals:
    void changed();

private:
    template <class Value>
    void set(Value& setting, const Value& value) {
        if (setting != value) {
            setting = value;
            emit changed();
        }
    }

    Display current_;
};

} // namespace fp::ui
