#include "core/design/field.h"
#include "ui/forms/combo_editor.h"
#include "ui/support/text.h"

#include <QPushButton>

namespace fp::ui {
namespace {

class ListEditor final : public ComboEditor {
public:
    using ComboEditor::ComboEditor;

    bool applies() const override {
        return (field() == Field::Nodes ? context().design().groups.size() : context().design().fabrics.size()) > 1;
    }

    QString label() const override {
        return labelText(field() == Field::Nodes ? Message::tr("Node group") : Message::tr("Fabric"));
    }

private:
    template <class ItemId, class Item>
    std::vector<Entry> entriesOf(const IdVector<ItemId, Item>& items, ItemId& current,
                                 void (*remove)(Design&, ItemId)) const {
        std::vector<Entry> all;
        for (const ItemId id : items.ids()) {
            all.push_back({qs(items[id].name), {}, id == current, [this, &current, id] {
                               current = id;
                               context().custom.clear();
                               context().refresh();
                           }});
        }
        const QString removal = labelText(Message::tr("Remove \"%1\"").with(items[current].name));
        all.push_back({removal, labelText(Message::tr("Takes it out of the design. Undo brings it back.")), false,
                       [this, id = current, remove, removal] {
                           Design design = context().design();
                           remove(design, id);
                           context().document.change(std::move(design), removal);
                       }});
        return all;
    }

    std::vector<Entry> entries() const override {
        const Design& design = context().design();
        return field() == Field::Nodes ? entriesOf(design.groups, context().group, removeGroup)
                                       : entriesOf(design.fabrics, context().fabric, removeFabric);
    }
};

class DialogButton final : public Editor {
public:
    DialogButton(FormContext& form, Field which) : Editor(form, which), button_(new QPushButton) {
        QObject::connect(button_, &QPushButton::clicked, button_, [this] { context().requestDialog(field()); });
    }

    QWidget* widget() override { return button_; }
    QString label() const override { return {}; }
    bool edits(FieldRef where) const override {
        return Editor::edits(where) || (field() == Field::Currency && where.field == Field::ExchangeRate);
    }

    void refresh() override {
        const FieldInfo& info = infoOf(field());
        Design design = context().design();
        const Count rows = info.access.rows != nullptr ? info.access.rows(design).size() : 0;
        button_->setText(labelText(field() == Field::Currency
                                       ? Message::plain("%1: %2…").with(info.label, design.quote.currency)
                                   : rows > 0 ? Message::plain("%1 (%2)…").with(info.label, rows)
                                              : Message::plain("%1…").with(info.label)));
    }

private:
    QPushButton* button_;
};

} // namespace

EditorPtr listEditor(FormContext& context, Field list) {
    return std::make_unique<ListEditor>(context, list);
}

EditorPtr dialogButton(FormContext& context, Field field) {
    return std::make_unique<DialogButton>(context, field);
}

} // namespace fp::ui
