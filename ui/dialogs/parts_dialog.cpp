#include "core/catalog/sections.h"
#include "ui/dialogs/design_dialogs.h"
#include "ui/forms/attribute_form.h"
#include "ui/support/display.h"
#include "ui/support/widgets.h"

#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace fp::ui {
namespace {

/// Works on a copy of the design's whole catalog. Whatever is touched becomes the user's own.
class PartsDialog final : public FormDialog {
public:
    PartsDialog(QWidget* parent, const Design& design, Display display, const Catalog& builtIn)
        : FormDialog(
              parent, Message::tr("Parts"),
              Message::tr("What you change or add is saved in this design. Prices here are in %1; one that you enter "
                          "in the bill or import comes before them. Cables, transceivers and "
                          "fibres serve fabrics with a switch from this list; a generic switch takes generic ones.")
                  .with(builtIn.defaults().currency),
              Message::tr("OK")),
          display_(std::move(display)), builtIn_(builtIn), working_(*design.catalog.over(builtIn)),
          sections_(sectionsOf(working_)), originals_(sectionsOf(builtIn_)), kinds_(new QComboBox),
          list_(new QListWidget), area_(scrolling(new QWidget)), undo_(new QPushButton) {
        kinds_->setObjectName("shelf");
        kinds_->setAccessibleName(labelText(Message::tr("Kind of part")));
        kinds_->setMaxVisibleItems(16);
        for (const CatalogSection& each : sections_) {
            kinds_->addItem(labelText(each.label));
        }
        list_->setObjectName("entries");
        list_->setAccessibleName(windowTitle());
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->setTextElideMode(Qt::ElideRight);
        auto* add = new QPushButton(labelText(Message::tr("Add one like it")));
        auto* buttons = new QHBoxLayout;
        for (QPushButton* button : {add, undo_}) {
            button->setAutoDefault(false);
            buttons->addWidget(button);
        }
        auto* left = new QVBoxLayout;
        left->addWidget(kinds_);
        left->addWidget(list_, 1);
        left->addLayout(buttons);
        auto* columns = new QHBoxLayout;
        columns->addLayout(left, 1);
        columns->addWidget(area_, 2);
        body().addLayout(columns);
        connect(kinds_, &QComboBox::currentIndexChanged, this, [this, add] {
            add->setEnabled(section().key != "basics" && section().key != "managers" &&
                            section().key != "circuit_switches");
            fillList(0);
        });
        connect(list_, &QListWidget::currentRowChanged, this, [this](int row) { showEntry(row); });
        connect(add, &QPushButton::clicked, this, [this] { addLikeCurrent(); });
        connect(undo_, &QPushButton::clicked, this, [this] { takeBack(); });
        checkWith([this] { return problem(); });
        fillList(0);
        resize(1080, 660);
    }

    const Catalog& catalog() const { return working_; }

private:
    const CatalogSection& section() const { return sections_[kinds_->currentIndex()]; }
    CatalogEntry& entry() const { return section().catalogEntry(list_->currentRow()); }
    std::optional<Count> original() const { return originals_[kinds_->currentIndex()].find(shownId_); }

    static QString labelOf(const CatalogEntry& catalogEntry) {
        return labelText(catalogEntry.own ? Message::tr("%1 (yours)").with(catalogEntry.name)
                                          : Message::of(catalogEntry.name));
    }

    void fillList(Count current) {
        {
            const QSignalBlocker quiet(list_);
            list_->clear();
            for (Count index = 0; index < section().rows.size(); ++index) {
                list_->addItem(labelOf(section().catalogEntry(index)));
            }
        }
        list_->setCurrentRow(static_cast<int>(current));
    }

    void showEntry(int row) {
        if (row < 0) {
            return;
        }
        Attributes attributes = section().rows.at(row);
        shownId_ = entry().id;
        // Designs refer to a built-in entry by its id, so that stays.
        std::erase_if(attributes,
                      [&](const Attribute& each) { return each.key == "own" || (each.key == "id" && original()); });
        form_ = new AttributeForm(attributes, display_, [this](std::string_view key) { return suggestions(key); });
        connect(form_, &AttributeForm::edited, this, [this](const QString& key) { noteEdit(key); });
        area_->takeWidget()->deleteLater();
        area_->setWidget(form_);
        updateUndo();
        complain({});
    }

    void noteEdit(const QString& key) {
        entry().own = true;
        if (key == "price" || key == "price_per_m") {
            entry().ownPrice = true;
            form_->showFlag("own_price", true);
        } else if (key != "verified" && key != "own_price" && key != "source") {
            entry().verified = false;
            form_->showFlag("verified", false);
        }
        list_->currentItem()->setText(labelOf(entry()));
        updateUndo();
        complain(form_->problem());
    }

    void updateUndo() {
        undo_->setText(labelText(original() ? Message::tr("Back to built-in") : Message::tr("Remove")));
        undo_->setEnabled(entry().own);
    }

    void addLikeCurrent() {
        const Count added = section().rows.size();
        std::string id = "my-" + entry().id;
        for (Count number = 2; section().find(id); ++number) {
            id = "my-" + entry().id + "-" + std::to_string(number);
        }
        section().copy(Catalog(working_), list_->currentRow(), added);
        CatalogEntry& copy = section().catalogEntry(added);
        copy = {.id = id,
                .name = labelText(Message::tr("Copy of %1").with(copy.name)).toStdString(),
                .price = copy.price,
                .own = true};
        // Another part must not go by the first one's order codes.
        for (const Attribute& attribute : section().rows.at(added)) {
            if (attribute.key == "parts" && !attribute.set("", DecimalMark::Point)) {
                break;
            }
        }
        fillList(added);
    }

    void takeBack() {
        const int row = list_->currentRow();
        if (const auto index = original()) {
            section().copy(builtIn_, *index, row);
        } else {
            section().rows.remove(row);
        }
        fillList(std::min<Count>(row, section().rows.size() - 1));
    }

    QStringList suggestions(std::string_view key) const {
        std::vector<std::string> ids = key == "cage"          ? idsOf(working_.cages)
                                       : key == "rack"        ? idsOf(working_.racks)
                                       : key == "usual_spine" ? idsOf(working_.switches)
                                       : key == "speeds"      ? idsOf(working_.speeds)
                                                              : std::vector<std::string>();
        for (const CageSpec& cage : working_.cages) {
            if (key == "head" || key == "tail" || key == "plug") {
                ids.insert(ids.end(), cage.takes.begin(), cage.takes.end());
            }
        }
        QStringList all;
        std::ranges::transform(ids, std::back_inserter(all), qs);
        all.removeDuplicates();
        return all;
    }

    QString problem() const {
        if (!form_->problem().isEmpty()) {
            return form_->problem();
        }
        for (const CatalogSection& each : sections_) {
            for (Count index = 0; index < each.rows.size(); ++index) {
                const CatalogEntry& catalogEntry = each.catalogEntry(index);
                const auto wrong = each.find(catalogEntry.id) != index ? Message::tr("Another entry has this id.")
                                   : catalogEntry.own                  ? firstProblem(each.rows.at(index))
                                                                       : std::nullopt;
                if (wrong) {
                    return display_.text(Message::plain("%1: %2").with(inQuotes(catalogEntry.id), *wrong));
                }
            }
        }
        return display_.text(checkCatalog(working_).value_or(Message()));
    }

    Display display_;
    Catalog builtIn_;
    Catalog working_;
    std::vector<CatalogSection> sections_;
    std::vector<CatalogSection> originals_;
    QComboBox* kinds_;
    QListWidget* list_;
    QScrollArea* area_;
    QPushButton* undo_;
    AttributeForm* form_ = nullptr;
    std::string shownId_;
};

} // namespace

void editParts(QWidget* parent, Document& document, const Display& display, const Catalog& builtIn) {
    PartsDialog dialog(parent, document.design(), display, builtIn);
    if (dialog.exec() == QDialog::Accepted) {
        Design design = document.design();
        design.catalog = KeptCatalog(entriesToKeep(dialog.catalog(), design.catalog.entries()));
        document.change(std::move(design), dialog.windowTitle());
    }
}

} // namespace fp::ui
