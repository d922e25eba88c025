#include "ui/forms/form_sections.h"

#include "core/design/field.h"
#include "core/support/limits.h"
#include "ui/support/display.h"

namespace fp::ui {
namespace {

class SectionBuilder {
public:
    explicit SectionBuilder(FormContext& context) : context_(context) {}

    void begin(Message title, bool advanced = false) { sections_.push_back({std::move(title), advanced}); }
    void add(EditorPtr editor, std::function<bool()> onlyIf = {}) {
        editor->onlyIf = std::move(onlyIf);
        placed_.insert(editor->field());
        sections_.back().editors.push_back(std::move(editor));
    }

    /// A rare field that is in plain sight too once it is set, since it changes what the figures mean.
    void addWhileSet(EditorPtr editor) {
        Editor* added = editor.get();
        added->onlyIf = [added, &context = context_] {
            return context.value(added->field()) != FieldValue() || added->widget()->hasFocus();
        };
        sections_.back().editors.push_back(std::move(editor));
    }

    /// For fields that another editor sets.
    void skip(std::initializer_list<Field> fields) { placed_.insert(fields); }

    /// Keeps the section so far from a customer's eyes.
    void hideWhilePresenting() {
        for (const EditorPtr& editor : sections_.back().editors) {
            editor->onlyIf = [&context = context_] { return !context.display().presenting(); };
        }
    }

    void add(std::initializer_list<Field> fields) {
        for (const Field field : fields) {
            switch (infoOf(field).access.type) {
            case FieldType::Flag:
                add(flagEditor(context_, field));
                break;
            case FieldType::Choice:
                add(choiceEditor(context_, field));
                break;
            case FieldType::Collection:
                add(dialogButton(context_, field));
                break;
            case FieldType::Ratio:
                add(ratioEditor(context_, field));
                break;
            default:
                add(textEditor(context_, field));
            }
        }
    }

    /// Every field under `prefix` that has no place yet, so that a new field needs no change here.
    void addRest(Scope scope, std::string_view prefix) {
        for (const FieldInfo& info : fieldTable()) {
            if (info.scope == scope && info.key.starts_with(prefix) &&
                (info.access.type != FieldType::Collection || info.access.rows != nullptr) &&
                !placed_.contains(info.field)) {
                add({info.field});
            }
        }
    }

    std::vector<FormSection> take() { return std::move(sections_); }

private:
    FormContext& context_;
    std::vector<FormSection> sections_;
    std::set<Field> placed_;
};

void addEveryday(SectionBuilder& form, FormContext& context) {
    form.begin(Message::tr("Cluster"));
    form.add({Field::Name});
    form.add(listEditor(context, Field::Nodes));
    form.add(textEditor(context, Field::GroupName), [&context] { return context.design().groups.size() > 1; });
    form.add({Field::NodeModel, Field::NodeCount});
    form.add(nodeSlider(context));
    form.addWhileSet(textEditor(context, Field::FinalCount));
    for (const FabricId fabric : IdRange(FabricId(0), limits::fabrics)) {
        form.add(portsEditor(context, fabric));
    }

    form.add({Field::DualHomed});
    form.skip({Field::SwitchModel, Field::SpineModel, Field::ExchangeRate});

    form.begin(Message::tr("Fabric"));
    form.add(listEditor(context, Field::Fabrics));
    form.add(textEditor(context, Field::FabricName), [&context] { return context.design().fabrics.size() > 1; });
    form.add({Field::OutOfBand});
    form.add({Field::Family, Field::Speed});
    form.addWhileSet(choiceEditor(context, Field::HostSpeed));
    form.add(switchEditor(context, Field::SwitchRadix));
    form.add({Field::SwitchRadix, Field::SwitchDirector});
    form.add(switchEditor(context, Field::SpineRadix));
    form.add({Field::SpineRadix, Field::SpineDirector, Field::Oversubscription, Field::Dimensions, Field::Dims,
              Field::Sizing, Field::Fold, Field::FitGroups, Field::GlobalWiring, Field::Ocs, Field::Rails,
              Field::Planes});
    form.addWhileSet(choiceEditor(context, Field::Workload));

    form.begin(Message::tr("Racks and cabling"));
    form.addWhileSet(textEditor(context, Field::RacksPerHall));
    form.add({Field::Rack, Field::PerRack, Field::Placement, Field::Media});

    form.begin(Message::tr("Management"));
    form.add({Field::Manager});
    form.add(managerAdvice(context));
}

void addAdvanced(SectionBuilder& form, FormContext& context) {
    form.begin(Message::tr("Switches and managers"), true);
    form.add(textEditor(context, Field::FabricName), [&context] { return context.design().fabrics.size() == 1; });
    form.add({Field::HostSpeed, Field::Connector, Field::NodePortSet, Field::Workload, Field::SwitchManaged,
              Field::SpineManaged});
    form.addRest(Scope::Fabric, "subnet_manager.");

    form.begin(Message::tr("Nodes and growth"), true);
    form.add(textEditor(context, Field::GroupName), [&context] { return context.design().groups.size() == 1; });
    form.addRest(Scope::Group, "");

    form.begin(Message::tr("Pinned counts"), true);
    form.addRest(Scope::Fabric, "topology.");

    form.begin(Message::tr("Floor"), true);
    form.addRest(Scope::Design, "floor.");

    form.begin(Message::tr("Media by link class"), true);
    form.addRest(Scope::Fabric, "media_by_class.");

    form.begin(Message::tr("Structured cabling"), true);
    form.addRest(Scope::Fabric, "structured.");

    form.begin(Message::tr("Proposal and names"), true);
    form.add({Field::Customer, Field::Author});
    form.addRest(Scope::Design, "names.");

    form.begin(Message::tr("Notes"), true);
    form.add(notesEditor(context));
    form.hideWhilePresenting();

    form.begin(Message::tr("Quote"), true);
    form.add({Field::SparesPercent, Field::IncludeNics, Field::IncludeRacks});
    form.add(dialogButton(context, Field::Currency));
    form.add({Field::ExtraLines, Field::PurchaseLinks});
    form.addRest(Scope::Design, "running_cost.");
    form.hideWhilePresenting();

    form.begin(Message::tr("Flat prices, for a budget"), true);
    form.addRest(Scope::Fabric, "");
    form.hideWhilePresenting();

    form.begin(Message::tr("Discounts"), true);
    form.addRest(Scope::Design, "");
    form.hideWhilePresenting();
}

} // namespace

std::vector<FormSection> formSections(FormContext& context) {
    SectionBuilder form(context);
    addEveryday(form, context);
    addAdvanced(form, context);
    return form.take();
}

} // namespace fp::ui
