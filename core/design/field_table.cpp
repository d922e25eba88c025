#include "core/design/field.h"
#include "core/design/field_rows.h"

#include <algorithm>

namespace fp {
namespace {

using binding::accessBy;
using binding::ByPath;

template <auto... Path>
FieldAccess ofDesign() {
    return accessBy<ByPath<Scope::Design, Path...>>();
}
template <auto Member>
FieldAccess ofFloor() {
    return ofDesign<&Design::floor, Member>();
}
template <auto Member>
FieldAccess ofGroup() {
    return accessBy<ByPath<Scope::Group, Member>>();
}

std::vector<FieldInfo> designFields() {
    constexpr Scope scope = Scope::Design;
    return {
        {Field::Name, scope, "name", freeText(ofDesign<&Design::name>()), Message::tr("Name"),
         Message::tr("The title of the workbook and the drawings.")},
        {Field::Customer, scope, "customer", freeText(ofDesign<&Design::customer>()), Message::tr("Customer"),
         Message::tr("For the cover of the proposal, and the workbook.")},
        {Field::Author, scope, "author", freeText(ofDesign<&Design::author>()), Message::tr("Author"),
         Message::tr("Who prepared the proposal.")},
        {Field::Notes, scope, "notes", freeText(ofDesign<&Design::notes>()), Message::tr("Notes"),
         Message::tr("Your own notes, including the comments of a hand-written file. No export shows them.")},
        {Field::NodePattern, scope, "names.node", freeText(ofDesign<&Design::naming, &Naming::node>()),
         Message::tr("Node names"),
         Message::tr("A pattern such as {group}{n:3}. It can also use {rack}, {unit}, {row} and {hall}. Empty gives "
                     "the usual names.")},
        {Field::SwitchPattern, scope, "names.switch", freeText(ofDesign<&Design::naming, &Naming::switches>()),
         Message::tr("Switch names"),
         Message::tr("A pattern such as {rack}-{role}{unit:2}. It can also use {n}, {fabric}, {plane}, {tier}, {pod}, "
                     "{row} and {hall}.")},
        {Field::CablePattern, scope, "names.cable", freeText(ofDesign<&Design::naming, &Naming::cable>()),
         Message::tr("Cable names"),
         Message::tr("A pattern such as W{n:5}. It can also use {fabric}, {class}, and {a_rack}, {a_unit}, {a_device} "
                     "and {a_port}, or the same with b.")},
        {Field::SparesPercent,
         scope,
         "spares_percent",
         ofDesign<&Design::sparesPercent>(),
         Message::tr("Spares"),
         Message::tr("Extra switches, cables, fibres and transceivers, rounded up on each line."),
         {0, 100},
         Message::plain("%")},
        {Field::Prices, scope, "prices", {}, Message::tr("Prices"), Message::tr("Your unit prices, by part.")},
        {Field::Nodes, scope, "nodes", {}, Message::tr("Node groups"), Message::tr("Sets of nodes that are alike.")},
        {Field::Fabrics, scope, "fabrics", {}, Message::tr("Fabrics"), Message::tr("Separate networks on one floor.")},
    };
}

std::vector<FieldInfo> floorFields() {
    constexpr Scope scope = Scope::Design;
    return {
        {Field::Rack, scope, "floor.rack", ofFloor<&Floor::rack>(), Message::tr("Rack"),
         Message::tr("The rack sets width, height and power limit, and so the nodes a rack and every length.")},
        {Field::NetworkRack, scope, "floor.network_rack", ofFloor<&Floor::networkRack>(), Message::tr("Network rack"),
         Message::tr("The rack for switches that do not stand with their hosts.")},
        {Field::RacksPerRow, scope, "floor.racks_per_row", ofFloor<&Floor::racksPerRow>(), Message::tr("Racks a row"),
         Message::tr("Compute racks in a row; network racks come on top. Auto makes the floor about square."),
         countRange},
        {Field::RowPitch,
         scope,
         "floor.row_pitch_m",
         ofFloor<&Floor::rowPitch>(),
         Message::tr("Row pitch"),
         Message::tr("The distance from one row to the next: a rack's depth and an aisle."),
         {0.1, 1000},
         Message::plain("m")},
        {Field::Rise,
         scope,
         "floor.rise_m",
         ofFloor<&Floor::rise>(),
         Message::tr("Rise to tray"),
         Message::tr("The cable from a port up to the tray, counted at both ends of a link between racks."),
         {0, 1000},
         Message::plain("m")},
        {Field::Slack,
         scope,
         "floor.slack",
         ofFloor<&Floor::slack>(),
         Message::tr("Slack factor"),
         Message::tr("Every route is multiplied by this, for bends and dressing. 1.15 adds 15%."),
         {1, 10},
         Message::plain("×")},
        {Field::RackPower,
         scope,
         "floor.rack_kw",
         ofFloor<&Floor::rackPower>(),
         Message::tr("Power a rack"),
         Message::tr("The most that one rack may draw."),
         {0.1, 10000},
         Message::plain("kW")},
        {Field::NetworkRackPower,
         scope,
         "floor.network_rack_kw",
         ofFloor<&Floor::networkRackPower>(),
         Message::tr("Network rack power limit"),
         Message::tr("A power limit for the network racks alone."),
         {0.1, 10000},
         Message::plain("kW")},
        {Field::SidePassage, scope, "floor.side_passage", ofFloor<&Floor::sidePassage>(),
         Message::tr("Cables pass between racks"),
         Message::tr(
             "Cables go straight through the side into a neighbouring rack, which brings it within copper reach.")},
        {Field::RacksPerHall, scope, "floor.racks_per_hall", ofFloor<&Floor::racksPerHall>(),
         Message::tr("Racks a hall"),
         Message::tr("The compute racks that one hall holds; network racks come on top. A pod or a group stays within "
                     "one hall. Empty means one hall."),
         countRange},
        {Field::HallDistance,
         scope,
         "floor.hall_distance_m",
         ofFloor<&Floor::hallDistance>(),
         Message::tr("Between halls"),
         Message::tr("The cable run from the last rack of one hall to the first of the next. Halls stand in a line."),
         {0.1, 10000},
         Message::plain("m")},
        {Field::InOrder, scope, "floor.in_order", ofFloor<&Floor::inOrder>(), Message::tr("Racks in plain order"),
         Message::tr("Fill the rows in the order of the switches. Otherwise a group or a block of a grid stands "
                     "together, where that shortens the cables.")},
        {Field::Blocked, scope, "floor.blocked", binding::rowsAccess<&Design::floor, &Floor::blocked>(),
         Message::tr("Blocked positions"),
         Message::tr(
             "Slots where no rack can stand, such as columns and cooling units. The racks of that row move along.")},
        {Field::Measured, scope, "floor.measured", binding::rowsAccess<&Design::floor, &Floor::measured>(),
         Message::tr("Measured lengths"),
         Message::tr(
             "A length measured between two racks replaces the rule for every link between them. No slack is added.")},
    };
}

template <Category Which>
FieldInfo discount(std::string_view key) {
    return {discountField(Which),
            Scope::Design,
            key,
            accessBy<binding::Discount<Which>>(),
            labelOf(Which),
            Message::tr("Taken off each unit price of this category, yours and placeholders alike."),
            {0, 100},
            Message::plain("%")};
}

template <auto... Path>
FieldAccess ofQuote() {
    return ofDesign<&Design::quote, Path...>();
}

std::vector<FieldInfo> quoteFields() {
    constexpr Scope scope = Scope::Design;
    using Running = RunningCostSpec;
    return {
        {Field::Currency, scope, "currency", ofQuote<&Quote::currency>(), Message::tr("Currency"),
         Message::tr("The currency of the quote and of the prices that you enter.")},
        {Field::ExchangeRate,
         scope,
         "exchange_rate",
         ofQuote<&Quote::exchangeRate>(),
         Message::tr("Exchange rate"),
         Message::tr("What one US dollar costs in the quote's currency. It converts the catalog's prices."),
         {0.0001, limits::highestExchangeRate}},
        {Field::IncludeNics, scope, "include_nics", ofQuote<&Quote::nics>(), Message::tr("Adapters on the bill"),
         Message::tr("Adds the network cards of nodes that come without them. A DGX has its own.")},
        {Field::IncludeRacks, scope, "include_racks", ofQuote<&Quote::racks>(), Message::tr("Racks on the bill"),
         Message::tr("Adds every rack, but for those that rack-scale systems come in.")},
        {Field::ExtraLines, scope, "extra_lines", binding::rowsAccess<&Design::quote, &Quote::extraLines>(),
         Message::tr("Services and other lines"),
         Message::tr("Lines of your own, such as installation, training or support.")},
        {Field::PurchaseLinks, scope, "purchase_links", binding::rowsAccess<&Design::quote, &Quote::links>(),
         Message::tr("Purchase links"), Message::tr("Where to buy a part. The bill and the workbook link to it.")},
        {Field::RunningYears,
         scope,
         "running_cost.years",
         ofQuote<&Quote::running, &Running::years>(),
         Message::tr("Years of running"),
         Message::tr(
             "Adds the fabric's power and support over this many years, beside the total. Empty leaves them out."),
         {1, 30}},
        {Field::EnergyPrice,
         scope,
         "running_cost.kwh_price",
         ofQuote<&Quote::running, &Running::energyPrice>(),
         Message::tr("Price of a kWh"),
         Message::tr("In the quote's currency."),
         {0, 1e4}},
        {Field::Pue,
         scope,
         "running_cost.pue",
         ofQuote<&Quote::running, &Running::pue>(),
         Message::tr("PUE"),
         Message::tr("The site's power over its equipment's. 1.3 adds 30% for cooling and losses."),
         {1, 5}},
        {Field::SupportPercent,
         scope,
         "running_cost.support_percent",
         ofQuote<&Quote::running, &Running::supportPercent>(),
         Message::tr("Support a year"),
         Message::tr("A share of what the switches, managers and licences cost."),
         {0, 100},
         Message::plain("%")},
        discount<Category::Switch>("discounts.switch"),
        discount<Category::Cable>("discounts.cable"),
        discount<Category::Transceiver>("discounts.transceiver"),
        discount<Category::Fiber>("discounts.fiber"),
        discount<Category::Link>("discounts.link"),
        discount<Category::Panel>("discounts.panel"),
        discount<Category::Ocs>("discounts.ocs"),
        discount<Category::Management>("discounts.management"),
        discount<Category::License>("discounts.license"),
        discount<Category::Nic>("discounts.nic"),
        discount<Category::Rack>("discounts.rack"),
        discount<Category::Service>("discounts.service"),
    };
}

std::vector<FieldInfo> groupFields() {
    constexpr Scope scope = Scope::Group;
    return {
        {Field::GroupName, scope, "name", freeText(ofGroup<&NodeGroup::name>()), Message::tr("Node name"),
         Message::tr("Nodes are named after this, with a number.")},
        {Field::NodeKind, scope, "kind", ofGroup<&NodeGroup::kind>(), Message::tr("Node type"),
         Message::tr("Storage and login nodes stay off the compute fabric if there is another, unless you give them "
                     "ports on it.")},
        {Field::NodeCount, scope, "count", ofGroup<&NodeGroup::count>(), Message::tr("Nodes"),
         Message::tr("The servers to connect. They take space and power, but are not priced."), countRange},
        {Field::FinalCount, scope, "final_count", ofGroup<&NodeGroup::finalCount>(), Message::tr("Grows to"),
         Message::tr("The final number of nodes. The fabric and the floor are laid out for it now, so that no cable "
                     "ever moves; "
                     "what today's nodes do not need is bought later."),
         countRange},
        {Field::NodeModel, scope, "model.id", ofGroup<&NodeGroup::model>(), Message::tr("Node model"),
         Message::tr("A system from the catalog brings its size, power, weight, adapters and cages.")},
        {Field::NodeHeight,
         scope,
         "model.height_u",
         ofGroup<&NodeGroup::height>(),
         Message::tr("Node height"),
         Message::tr("The rack units that one node takes, in whole or half units."),
         {0.5, 100},
         Message::plain("U")},
        {Field::NodePower,
         scope,
         "model.kw",
         ofGroup<&NodeGroup::power>(),
         Message::tr("Node power"),
         Message::tr("What one node draws, with its adapters and their optics."),
         {0, 10000},
         Message::plain("kW")},
        {Field::NodeWeight,
         scope,
         "model.kg",
         ofGroup<&NodeGroup::weight>(),
         Message::tr("Node weight"),
         Message::tr("What one node weighs."),
         {0, 1e5},
         Message::plain("kg")},
        {Field::PerRack, scope, "per_rack", ofGroup<&NodeGroup::perRack>(), Message::tr("Nodes a rack"),
         Message::tr("Auto takes what height, power and weight allow, rounded down to whole switches where they stand "
                     "in the rack."),
         countRange},
        {Field::GroupRack, scope, "rack", ofGroup<&NodeGroup::rack>(), Message::tr("Rack for these"),
         Message::tr("A rack for this group other than the floor's.")},
        {Field::GroupRackPower,
         scope,
         "rack_kw",
         ofGroup<&NodeGroup::rackPower>(),
         Message::tr("Power for these"),
         Message::tr("A power limit for this group's racks other than the floor's."),
         {0.1, 10000},
         Message::plain("kW")},
        {Field::DualHomed, scope, "dual_homed", ofGroup<&NodeGroup::dualHomed>(),
         Message::tr("Dual-homed to two leaves"),
         Message::tr("A node's ports on a fabric alternate between two leaves, so that it outlives the loss of one.")},
        {Field::NodePorts,
         scope,
         "ports",
         {},
         Message::tr("Ports a node"),
         Message::tr("The adapter ports of one node on a fabric. Each is an endpoint with its own link."),
         {0, limits::portsPerNode}},
    };
}

} // namespace

std::span<const FieldInfo> fieldTable() {
    static const std::vector<FieldInfo> table = [] {
        std::vector<FieldInfo> rows;
        for (const auto& part : {designFields(), floorFields(), quoteFields(), groupFields(), fabricFields()}) {
            rows.insert(rows.end(), part.begin(), part.end());
        }
        return rows;
    }();
    return table;
}

} // namespace fp
