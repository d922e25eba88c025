#include "ui/forms/design_form.h"

#include "core/design/field.h"
#include "ui/forms/form_sections.h"
#include "ui/support/display.h"
#include "ui/support/widgets.h"

#include <QCoreApplication>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>
#include <QToolButton>

namespace fp::ui {
namespace {

constexpr int labelLetters = 15;
constexpr int formLetters = 43;
constexpr int helpLines = 3;

} // namespace

DesignForm::DesignForm(Document& document, Planner& planner)
    : context_{document, planner}, scroll_(new QScrollArea), advanced_(new QToolButton),
      helpTitle_(plainLabel("strong")), helpText_(plainLabel("muted")) {
    context_.refresh = [this] { refresh(); };
    context_.requestDialog = [this](Field field) { emit dialogRequested(context_.at(field)); };
    context_.showHelp = [this](const QString& title, const QString& text) {
        helpTitle_->setText(title);
        helpText_->setText(text);
    };
    const int letter = fontMetrics().horizontalAdvance(u'n');
    setFixedWidth(formLetters * letter);

    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(14, 0, 12, 2);
    grid->setVerticalSpacing(3);
    grid->setColumnMinimumWidth(0, labelLetters * letter);
    grid->setColumnStretch(1, 1);
    advanced_->setObjectName("advanced");
    advanced_->setText(labelText(Message::tr("Advanced")));
    advanced_->setCheckable(true);
    advanced_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (FormSection& described : formSections(context_)) {
        if (described.advanced && advanced_->parent() == nullptr) {
            grid->addWidget(advanced_, grid->rowCount(), 0, 1, 2, Qt::AlignLeft);
        }
        Section& section = sections_.emplace_back(Section{plainLabel("section"), described.advanced, described.title});
        section.title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(section.title, grid->rowCount(), 0, 1, 2);
        for (EditorPtr& editor : described.editors) {
            addRow(*grid, section, std::move(editor));
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);

    scroll_->setWidget(content);
    scroll_->setWidgetResizable(true);
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(scroll_, 1);
    layout->addWidget(buildHelp());

    connect(advanced_, &QToolButton::toggled, this, &DesignForm::refresh);
    connect(advanced_, &QToolButton::clicked, this, [this] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        scroll_->verticalScrollBar()->setValue(advanced_->y() - (scroll_->height() / 4));
    });
    connect(&document, &Document::changed, this, [this](Document::Change kind) {
        if (kind == Document::Change::Replaced) {
            context_.group = GroupId(0);
            context_.fabric = FabricId(0);
            context_.custom.clear();
        }
        refresh();
    });
    connect(&planner, &Planner::settled, this, &DesignForm::showError);
    refresh();
}

void DesignForm::addRow(QGridLayout& grid, Section& section, EditorPtr editor) {
    QWidget* widget = editor->widget();
    const FieldInfo& info = infoOf(editor->field());
    const bool wide = editor->label().isEmpty();
    const Row& row = section.rows.emplace_back(
        Row{std::move(editor), wide ? nullptr : plainLabel("field"), plainLabel("complaint")});
    const int line = grid.rowCount();
    widget->setObjectName(qs(info.key));
    widget->setAccessibleName(labelText(info.label));
    widget->setToolTip(tooltip({}, {context_.display().text(info.help)}));
    widget->setSizePolicy(QSizePolicy::Ignored, widget->sizePolicy().verticalPolicy());
    widget->setFocusPolicy(widget->focusPolicy() == Qt::NoFocus ? Qt::NoFocus : Qt::StrongFocus);
    widget->installEventFilter(this);
    if (!wide) {
        row.label->setBuddy(widget);
        row.label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row.label->installEventFilter(this);
        grid.addWidget(row.label, line, 0);
    }
    grid.addWidget(widget, line, wide ? 0 : 1, 1, wide ? 2 : 1);
    row.complaint->setWordWrap(true);
    grid.addWidget(row.complaint, line + 1, 0, 1, 2);
}

QWidget* DesignForm::buildHelp() {
    auto* frame = new QFrame;
    frame->setObjectName("help");
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(14, 8, 12, 6);
    layout->setSpacing(2);
    layout->addWidget(helpTitle_);
    layout->addWidget(helpText_);
    helpText_->setObjectName("helpText");
    helpText_->setWordWrap(true);
    helpText_->setAlignment(Qt::AlignTop);
    helpText_->setMinimumHeight(helpLines * fontMetrics().lineSpacing());
    context_.showHelp(
        labelText(Message::tr("Change anything")),
        labelText(Message::tr(
            "The bill, the drawings and the costs follow at once. Point at a field to read here what it does.")));
    return frame;
}

void DesignForm::commit() {
    for (Section& section : sections_) {
        for (Row& row : section.rows) {
            row.editor->commit();
        }
    }
}

void DesignForm::refresh() {
    context_.group = std::min(context_.group, GroupId(context_.design().groups.size() - 1));
    context_.fabric = std::min(context_.fabric, FabricId(context_.design().fabrics.size() - 1));
    advanced_->setIcon(QIcon(advanced_->isChecked() ? ":/icons/chevron-down.svg" : ":/icons/chevron-right.svg"));
    std::optional<Finding> unread;
    for (Section& section : sections_) {
        bool any = false;
        for (Row& row : section.rows) {
            const bool visible = refreshRow(row, !section.advanced || advanced_->isChecked());
            any = any || visible;
            if (const QString complaint = row.editor->complaint(); visible && !complaint.isEmpty()) {
                unread =
                    errorAt(FindingCode::BadValue, context_.at(row.editor->field()),
                            Message::plain("%1: %2").with(row.editor->label().toStdString(), complaint.toStdString()));
            }
        }
        section.title->setVisible(any);
        section.title->setText(titleOf(section));
    }
    context_.planner.setUnreadInput(std::move(unread));
}

/// The pickers scroll out of sight, so a section says whose fields it has.
QString DesignForm::titleOf(const Section& section) const {
    const Design& design = context_.design();
    const auto has = [&](Scope scope) {
        return std::ranges::any_of(section.rows, [&](const Row& row) {
            return infoOf(row.editor->field()).scope == scope && !row.editor->widget()->isHidden();
        });
    };
    QStringList owners;
    if (design.groups.size() > 1 && has(Scope::Group)) {
        owners << qs(design.groups[context_.group].name);
    }
    if (design.fabrics.size() > 1 && has(Scope::Fabric)) {
        owners << qs(design.fabrics[context_.fabric].name);
    }
    return owners.empty() ? labelText(section.name)
                          : labelText(section.name) + QStringLiteral(" · ") + owners.join(QStringLiteral(", "));
}

bool DesignForm::refreshRow(Row& row, bool open) {
    Editor& editor = *row.editor;
    // A field stays while it is being typed in, even if what was typed makes it needless.
    const bool typedIn = editor.widget()->hasFocus() && qobject_cast<QLineEdit*>(editor.widget()) != nullptr &&
                         editor.field() == Field::SwitchRadix;
    const bool visible = open && (editor.applies() || typedIn) && (!editor.onlyIf || editor.onlyIf());
    const auto& refusal = context_.planner.error();
    QString complaint;
    if (visible) {
        editor.refresh();
        const bool refused = refusal && refusal->field && editor.edits(*refusal->field);
        complaint =
            refused && editor.complaint().isEmpty() ? context_.display().text(refusal->message) : editor.complaint();
        markInvalid(editor.widget(), !complaint.isEmpty());
    }
    editor.widget()->setVisible(visible);
    if (row.label != nullptr) {
        if (visible) {
            row.label->setText(editor.label().replace(u'&', QStringLiteral("&&")));
        }
        row.label->setVisible(visible);
    }
    row.complaint->setText(complaint);
    row.complaint->setVisible(!complaint.isEmpty());
    return visible;
}

void DesignForm::showError() {
    refresh();
    const auto& refusal = context_.planner.error();
    // While the user is at work in the form, it must not move under their hands.
    if (refusal && refusal->field && !isAncestorOf(window()->focusWidget())) {
        bringIntoSight(*refusal->field);
    }
}

QWidget* DesignForm::bringIntoSight(FieldRef where) {
    const Scope scope = infoOf(where.field).scope;
    context_.group = scope == Scope::Group ? GroupId(where.owner) : context_.group;
    context_.fabric = scope == Scope::Fabric ? FabricId(where.owner) : context_.fabric;
    refresh();
    for (Section& section : sections_) {
        for (Row& row : section.rows) {
            if (row.editor->edits(where) && row.editor->applies() && (!row.editor->onlyIf || row.editor->onlyIf())) {
                advanced_->setChecked(advanced_->isChecked() || section.advanced);
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                scroll_->ensureWidgetVisible(row.editor->widget(), 0, 90);
                return row.editor->widget();
            }
        }
    }
    return nullptr;
}

void DesignForm::reveal(FieldRef where) {
    if (QWidget* widget = bringIntoSight(where)) {
        widget->setFocus();
    }
}

void DesignForm::revealAtTop(FieldRef where) {
    if (QWidget* widget = bringIntoSight(where)) {
        scroll_->verticalScrollBar()->setValue(widget->y() - (2 * widget->height()));
        widget->setFocus();
    }
}

void DesignForm::addNodeGroup(NodeKind kind) {
    commit();
    Design design = context_.design();
    const GroupId group = addGroup(design, context_.planner.parts(), kind);
    context_.document.change(std::move(design), labelText(Message::tr("Add a node group")));
    reveal({Field::GroupName, group});
}

void DesignForm::addFabricFor(FabricPurpose purpose) {
    commit();
    Design design = context_.design();
    const FabricId fabric = addFabric(design, context_.planner.parts(), purpose);
    context_.document.change(std::move(design), labelText(Message::tr("Add a fabric")));
    context_.custom.clear();
    reveal({Field::FabricName, fabric});
}

void DesignForm::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange && scroll_->widget() != nullptr) {
        const int letter = fontMetrics().horizontalAdvance(u'n');
        setFixedWidth(formLetters * letter);
        static_cast<QGridLayout*>(scroll_->widget()->layout())->setColumnMinimumWidth(0, labelLetters * letter);
    }
}

bool DesignForm::eventFilter(QObject* watched, QEvent* event) {
    // Scrolling the form must not change whatever happens to pass under the pointer.
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        for (const Section& section : sections_) {
            for (const Row& row : section.rows) {
                if (watched == row.label || watched == row.editor->widget()) {
                    context_.showHelp(row.label != nullptr ? row.editor->label()
                                                           : labelText(infoOf(row.editor->field()).label),
                                      row.editor->help());
                }
            }
        }
    }
    return false;
}

} // namespace fp::ui
