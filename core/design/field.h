#pragma once

#include "core/design/design.h"
#include "core/support/numbers.h"

#include <variant>

namespace fp {

/// Every setting of a design. The file reader and writer, validation and the form all work from the table of these.
enum class Field : std::uint8_t {
    Name,
    Customer,
    Author,
    Notes,
    NodePattern,
    SwitchPattern,
    CablePattern,
    SparesPercent,
    Prices,
    Nodes,
    Fabrics,
    Rack,
    NetworkRack,
    RacksPerRow,
    RowPitch,
    Rise,
    Slack,
    RackPower,
    NetworkRackPower,
    SidePassage,
    RacksPerHall,
    HallDistance,
    InOrder,
    Blocked,
    Measured,
    Currency,
    ExchangeRate,
    IncludeNics,
    IncludeRacks,
    ExtraLines,
    PurchaseLinks,
    RunningYears,
    EnergyPrice,
    Pue,
    SupportPercent,
    SwitchDiscount,
    CableDiscount,
    TransceiverDiscount,
    FiberDiscount,
    LinkDiscount,
    PanelDiscount,
    OcsDiscount,
    ManagementDiscount,
    LicenseDiscount,
    NicDiscount,
    RackDiscount,
    ServiceDiscount,

    GroupName,
    NodeKind,
    NodeCount,
    FinalCount,
    NodeModel,
    NodeHeight,
    NodePower,
    NodeWeight,
    PerRack,
    GroupRack,
    GroupRackPower,
    DualHomed,
    NodePorts,

    FabricName,
    OutOfBand,
    Speed,
    HostSpeed,
    SwitchModel,
    SwitchRadix,
    SwitchManaged,
    SwitchDirector,
    SpineModel,
    SpineRadix,
    SpineManaged,
    SpineDirector,
    Planes,
    Family,
    Sizing,
    Oversubscription,
    UpperOversubscription,
    Rails,
    RailOnly,
    Tiers,
    LeafDown,
    LeafUp,
    Spines,
    MinSpines,
    LeavesPerPod,
    SpinesPerPod,
    Cores,
    HostsPerSwitch,
    SwitchesPerGroup,
    GlobalPorts,
    Groups,
    LinksPerGroupPair,
    Dims,
    Dimensions,
    LinksPerDirection,
    Fold,
    FitGroups,
    GroupDims,
    LeavesPerGroup,
    SpinesPerGroup,
    GlobalWiring,
    Ocs,
    Placement,
    Media,
    HostMedia,
    ManagementMedia,
    LeafSpineMedia,
    SpineCoreMedia,
    CoreCoreMedia,
    LocalMedia,
    GlobalMedia,
    NeighborMedia,
    WraparoundMedia,
    Connector,
    NodePortSet,
    Workload,
    Manager,
    Standby,
    Telemetry,
    ReservePorts,
    OnNode,
    HostStructured,
    ManagementStructured,
    LeafSpineStructured,
    SpineCoreStructured,
    CoreCoreStructured,
    LocalStructured,
    GlobalStructured,
    NeighborStructured,
    WraparoundStructured,
    Panel,
    CrossConnect,
    FlatSwitch,
    HostFlat,
    ManagementFlat,
    LeafSpineFlat,
    SpineCoreFlat,
    CoreCoreFlat,
    LocalFlat,
    GlobalFlat,
    NeighborFlat,
    WraparoundFlat,
};

constexpr Field mediaField(LinkClass linkClass) {
    return static_cast<Field>(static_cast<int>(Field::HostMedia) + static_cast<int>(linkClass));
}

constexpr Field structuredField(LinkClass linkClass) {
    return static_cast<Field>(static_cast<int>(Field::HostStructured) + static_cast<int>(linkClass));
}

constexpr Field flatField(LinkClass linkClass) {
    return static_cast<Field>(static_cast<int>(Field::HostFlat) + static_cast<int>(linkClass));
}

constexpr Field discountField(Category category) {
    return static_cast<Field>(static_cast<int>(Field::SwitchDiscount) + static_cast<int>(category));
}

enum class Scope : std::uint8_t { Design, Group, Fabric };

/// A field of the design, or of one of its node groups or fabrics.
struct FieldRef {
    Field field = Field::Name;
    Count owner = 0;

    FieldRef() = default;
    FieldRef(Field which) : field(which) {}
    FieldRef(Field which, GroupId group) : field(which), owner(group.index()) {}
    FieldRef(Field which, FabricId fabric) : field(which), owner(fabric.index()) {}

    /// As in a file: "fabrics[0].topology.spines".
    std::string path() const;
    auto operator<=>(const FieldRef&) const = default;
};

/// Not set: the planner derives the value.
using Auto = std::monostate;

/// A field's value as it crosses to or from a file or a form. Measures are in the field's unit.
using FieldValue = std::variant<Auto, Count, double, bool, std::string, Ratio, Extents>;

enum class FieldType : std::uint8_t { Collection, Whole, Decimal, Flag, Text, Choice, Ratio, Dims };

/// How a field's value is taken from and put into a design. Collections have their own readers and editors.
struct FieldAccess {
    FieldType type = FieldType::Collection;
    bool canBeAuto = false;
    /// Empty for a choice that the catalog or the family table defines.
    std::span<const Choice> choices;
    FieldValue (*get)(const Design&, Count owner) = nullptr;
    void (*set)(Design&, Count owner, const FieldValue&) = nullptr;
    /// For a collection that is a list of records.
    Rows (*rows)(Design&) = nullptr;
};

struct Range {
    double least = 0;
    double most = 0;
};

struct FieldInfo {
    Field field = Field::Name;
    Scope scope = Scope::Design;
    std::string_view key; ///< Within its scope, with dots between levels.
    FieldAccess access;
    Message label;
    Message help;
    Range range;
    Message unit;
};

std::span<const FieldInfo> fieldTable();
const FieldInfo& infoOf(Field field);

/// Every instance of `info` in `design`: one, or one a group or a fabric.
std::vector<FieldRef> instancesOf(const FieldInfo& info, const Design& design);

FieldValue valueOf(const Design& design, FieldRef where);
FieldValue defaultOf(Field field);

struct Edit {
    FieldRef where;
    FieldValue value;

    bool operator==(const Edit&) const = default;
};

/// Setting a fabric's name also renames it in the node groups' ports.
void apply(Design& design, const Edit& edit);
Design edited(Design design, std::span<const Edit> edits);
/// What makes `to` of `from`. They must have the same groups and fabrics, and the same lists.
std::vector<Edit> editsBetween(Design from, const Design& to);

/// Reads what a person typed for a field. The range is checked later, with the rest of the design.
Result<FieldValue> parseValue(Field field, std::string_view text, DecimalMark mark);
std::string valueText(const FieldValue& value, const FormatOptions& formatOptions = {});

} // namespace fp
