#pragma once

#include "core/editing/dependent_edits.h"
#include "ui/forms/editor.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QScrollArea;
class QToolButton;

namespace fp::ui {

/// The inputs, with the rare ones under Advanced, and a line of help for whichever is pointed at.
/// Each control's object name is its field's key in the design file.
class DesignForm : public QWidget {
    Q_OBJECT

public:
    DesignForm(Document& document, Planner& planner);

    /// Hands over anything typed that is still waiting, as before a save.
    void commit();
    /// Scrolls to a field and gives it the focus.
    void reveal(FieldRef where);
    /// The same, with what follows the field in sight.
    void revealAtTop(FieldRef where);

    /// Each turns the form to what it adds.
    void addNodeGroup(NodeKind kind);
    void addFabricFor(FabricPurpose purpose);

signals:
    /// The user pressed the button of a field that is edited in a dialog.
    void dialogRequested(fp::FieldRef where);

private:
    struct Row {
        EditorPtr editor;
        QLabel* label = nullptr;
        QLabel* complaint = nullptr;
    };
    struct Section {
        QLabel* title = nullptr;
        bool advanced = false;
        Message name;
        std::vector<Row> rows;
    };

    void addRow(QGridLayout& grid, Section& section, EditorPtr editor);
    QWidget* buildHelp();
    void refresh();
    bool refreshRow(Row& row, bool open);
    QString titleOf(const Section& section) const;
    void showError();
    QWidget* bringIntoSight(FieldRef where);
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    FormContext context_;
    std::vector<Section> sections_;
    QScrollArea* scroll_;
    QToolButton* advanced_;
    QLabel* helpTitle_;
    QLabel* helpText_;
};

} // namespace fp::ui
