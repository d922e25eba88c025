#pragma once

#include "ui/document/planner.h"

#include <QScrollArea>

class QBoxLayout;

namespace fp::ui {

/// Lists the findings, most severe first. Each has buttons that apply its fixes or show the equipment it refers to.
class FindingsPanel : public QScrollArea {
    Q_OBJECT

public:
    FindingsPanel(Document& document, Planner& planner);
    QSize sizeHint() const override;

signals:
    void fieldRequested(fp::FieldRef where);
    void subjectShown();
    void catalogUpdateRequested();

private:
    void refresh();
    void addFinding(QBoxLayout& list, const Finding& finding);
    void addButton(QBoxLayout& row, const Message& label, const std::function<void()>& action);

    Document& document_;
    Planner& planner_;
};

} // namespace fp::ui
