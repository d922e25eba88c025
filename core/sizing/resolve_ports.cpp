#include "core/catalog/cable_options.h"
#include "core/design/field.h"
#include "core/sizing/resolve.h"
#include "core/support/limits.h"

#include <algorithm>
#include <numeric>

namespace fp {
namespace {

using Problem = std::optional<Finding>;

PortBank genericPortBank(const PortType& port) {
    PortBank portBank;
    portBank.cage.id = genericPlug(port);
    portBank.cage.name = portBank.cage.connector = port.connector;
    portBank.cage.takes = {portBank.cage.id};
    return portBank;
}

PortBank portBankOf(const Catalog& catalog, const PortSet& set) {
    return {*findById(catalog.cages, set.cage), set.perCage};
}

std::vector<Message> listed(std::span<const std::string> words) {
    std::vector<Message> all;
    std::ranges::transform(words, std::back_inserter(all), Message::of<std::string>);
    return all;
}

class PortResolver {
public:
    PortResolver(SizedDesign& sized, FabricId id, const Fabric& fabric, FabricPlan& plan)
        : sized_(sized), catalog_(*sized.catalog), id_(id), fabric_(fabric), plan_(plan) {}

    Problem run() {
        for (const auto step : {&PortResolver::findSpeeds, &PortResolver::findSwitches, &PortResolver::settleLeaf,
                                &PortResolver::settleSpine, &PortResolver::settleHostSide,
                                &PortResolver::settleCircuits, &PortResolver::settlePanels}) {
            if (Problem problem = (this->*step)()) {
                return problem;
            }
        }
        sized_.ports.add(std::move(ports_));
        return {};
    }

private:
    FieldRef at(Field field) const { return {field, id_}; }

    Problem findSpeeds() {
        const SpeedSpec* speed = findById(catalog_.speeds, fabric_.speed);
        if (speed == nullptr) {
            return unknownChoice(at(Field::Speed), fabric_.speed, idsOf(catalog_.speeds));
        }
        const SpeedSpec* host = fabric_.hostSpeed ? findById(catalog_.speeds, *fabric_.hostSpeed) : speed;
        if (host == nullptr) {
            return unknownChoice(at(Field::HostSpeed), *fabric_.hostSpeed, idsOf(catalog_.speeds));
        }
        ports_.speed = *speed;
        ports_.host.speed = *host;
        return {};
    }

    Problem findSwitches() {
        for (const auto& [id, field, spec] : {std::tuple(&fabric_.leafModel, Field::SwitchModel, &leaf_),
                                              std::tuple(&fabric_.spineModel, Field::SpineModel, &spine_)}) {
            if (*id && (*spec = findById(catalog_.switches, **id)) == nullptr) {
                return unknownChoice(at(field), **id, idsOf(catalog_.switches));
            }
        }
        ports_.vendor = leaf_ != nullptr || spine_ != nullptr;
        if (leaf_ != nullptr && fabric_.leaf != GenericSwitch()) {
            sized_.findings.push_back(
                {Severity::Warning,
                 FindingCode::IgnoredSetting,
                 at(Field::SwitchModel),
                 Message::tr(
                     "The catalog's %1 is planned, so the ports and kind given for a generic switch are ignored.")
                     .with(leaf_->id),
                 {{Message::tr("Remove them"),
                   {{at(Field::SwitchRadix), defaultOf(Field::SwitchRadix)},
                    {at(Field::SwitchManaged), true},
                    {at(Field::SwitchDirector), false}}}}});
        }
        return ports_.vendor ? Problem() : settleConnectors();
    }

    Problem settleConnectors() {
        const SpeedSpec& speed = ports_.speed;
        const auto among = [](const SpeedSpec& of, const std::string& wanted) {
            const auto found =
                std::ranges::find_if(of.connectors, [&](const std::string& each) { return sameKeyword(each, wanted); });
            return found == of.connectors.end() ? nullptr : &*found;
        };
        const std::string wanted = fabric_.connector.value_or(speed.connectors.front());
        if (among(speed, wanted) == nullptr) {
            return wrongConnector(speed.id, speed.connectors);
        }
        ports_.connector = *among(speed, wanted);
        const std::string* same = among(ports_.host.speed, wanted);
        ports_.host.connector = same != nullptr ? *same : ports_.host.speed.connectors.front();
        return {};
    }

    Finding wrongConnector(const std::string& speed, std::span<const std::string> sold) const {
        return errorAt(FindingCode::UnknownChoice, at(Field::Connector),
                       Message::tr("%1 is not sold with the connector %2, only with %3.")
                           .with(speed, inQuotes(fabric_.connector.value_or("")), listed(sold)),
                       {setTo(at(Field::Connector), Auto())});
    }

    Finding wrongSpeed(const SwitchSpec& spec, Field field) const {
        std::vector<std::string> speeds;
        std::vector<Fix> fixes;
        for (const PortSet& set : spec.ports) {
            for (const std::string& id : set.use == PortUse::Main ? set.speeds : std::vector<std::string>()) {
                speeds.push_back(id);
                const SpeedSpec& speed = *findById(catalog_.speeds, id);
                if (id != ports_.host.speed.id && legsOf(speed, ports_.host.speed, &spec) > 0) {
                    fixes.push_back({Message::tr("Use %1, with hosts at %2").with(id, ports_.host.speed.id),
                                     {{at(Field::Speed), id}, {at(Field::HostSpeed), ports_.host.speed.id}}});
                }
                fixes.push_back(
                    {Message::tr("Use %1").with(id), {{at(Field::Speed), id}, {at(Field::HostSpeed), Auto()}}});
            }
        }
        if (field == Field::SpineModel) {
            fixes = {setTo(at(field), Auto())};
        }
        return errorAt(
            FindingCode::SwitchSpeed, at(field),
            Message::tr("The switch %1 has no %2 ports. It runs at %3.").with(spec.id, ports_.speed.id, listed(speeds)),
            fixes);
    }

    /// Adds a vendor's switch as a model, with its sockets in the order of its ports.
    ModelId addSwitch(const SwitchSpec& spec, std::initializer_list<const PortSet*> sets,
                      std::vector<PortBank>& portBanks) {
        Count ports = 0;
        Count cages = 0;
        Count managerPorts = 0;
        for (const PortSet* set : sets) {
            if (set != nullptr) {
                PortBank& portBank = portBanks.emplace_back(portBankOf(catalog_, *set));
                portBank.firstPort = ports + 1;
                portBank.firstCage = cages + 1;
                (set->use == PortUse::Manager ? managerPorts : ports) += set->ports();
                cages += set->cages;
            }
        }
        return sized_.models.add(
            switchModel(spec, {ports_.speed, portBanks.front().cage.connector}, ports, managerPorts));
    }

    /// Beside a vendor's switch, a generic one is taken to have the same cages.
    Outcome<ModelId> addGeneric(const GenericSwitch& wanted, Field radix, std::vector<PortBank>& portBanks) {
        portBanks = {ports_.vendor ? upward_ : genericPortBank(ports_)};
        const Count ports = wanted.radixAt(ports_.speed);
        if (const Count perCage = portBanks.front().perCage; ports % perCage != 0) {
            return errorAt(
                FindingCode::TooFewPorts, at(radix),
                Message::tr("%1 ports do not fill cages of %2, which the other switch has.").with(ports, perCage),
                {setTo(at(radix), roundUp(ports, perCage))});
        }
        return sized_.models.add(switchModel(catalog_.defaults(), ports_, wanted));
    }

    Problem settleLeaf() {
        const std::string& speed = ports_.speed.id;
        if (const SwitchSpec* vendor = leaf_ != nullptr ? leaf_ : spine_) {
            const PortSet* main = portsAt(vendor->ports, PortUse::Main, speed);
            const PortSet* uplinks =
                main == nullptr && vendor == leaf_ ? portsAt(vendor->ports, PortUse::Uplink, speed) : nullptr;
            main = uplinks != nullptr ? portsAt(vendor->ports, PortUse::Main, ports_.host.speed.id) : main;
            if (main == nullptr) {
                return wrongSpeed(*vendor, vendor == leaf_ ? Field::SwitchModel : Field::SpineModel);
            }
            upward_ = portBankOf(catalog_, uplinks != nullptr ? *uplinks : *main);
            ports_.connector = upward_.cage.connector;
            ports_.hostLinks.ownPorts = uplinks != nullptr ? main->ports() : 0;
            if (vendor == leaf_) {
                plan_.leaf =
                    addSwitch(*leaf_, {main, uplinks, portsAt(leaf_->ports, PortUse::Manager, ports_.host.speed.id)},
                              ports_.leaf);
                return {};
            }
        }
        const auto model = addGeneric(fabric_.leaf, Field::SwitchRadix, ports_.leaf);
        plan_.leaf = model ? *model : ModelId();
        return model ? Problem() : model.error();
    }

    Problem settleSpine() {
        if (ports_.hostLinks.ownPorts > 0) {
            if (!plan_.family->reads(Field::Tiers)) {
                return errorAt(
                    FindingCode::SwitchSpeed, at(Field::SwitchModel),
                    Message::tr("The switch %1 has ports for hosts and others for uplinks, so it can only be "
                                "the leaf of a fat-tree.")
                        .with(leaf_->id));
            }
            spine_ = spine_ == nullptr && !fabric_.spine ? findById(catalog_.switches, leaf_->usualSpine) : spine_;
            if (spine_ == nullptr && !fabric_.spine) {
                return errorAt(
                    FindingCode::SwitchSpeed, at(Field::SpineModel),
                    Message::tr("The switch %1 cannot be its own spine. Choose a spine switch.").with(leaf_->id));
            }
        }
        if (spine_ != nullptr && spine_ != leaf_) {
            const PortSet* main = portsAt(spine_->ports, PortUse::Main, ports_.speed.id);
            if (main == nullptr) {
                return wrongSpeed(*spine_, Field::SpineModel);
            }
            plan_.spine = addSwitch(*spine_, {main}, ports_.spine);
        } else if (spine_ == nullptr && fabric_.spine) {
            const auto model = addGeneric(*fabric_.spine, Field::SpineRadix, ports_.spine);
            if (!model) {
                return model.error();
            }
            plan_.spine = *model;
        } else if (ports_.hostLinks.ownPorts > 0) {
            return wrongSpeed(*spine_, Field::SpineModel);
        } else {
            plan_.spine = plan_.leaf;
            ports_.spine = ports_.leaf;
        }
        return {};
    }

    Problem settleHostSide() {
        const SpeedSpec& host = ports_.host.speed;
        HostLinks& links = ports_.hostLinks;
        links.legs = links.ownPorts > 0 ? 1 : legsOf(ports_.speed, host, leaf_);
        links.slowdown = std::max<Count>(1, ports_.speed.bandwidth.steps() / host.bandwidth.steps());
        links.grain = links.slowdown > 1 && links.ownPorts == 0 ? ports_.leaf.front().perCage : 1;
        if (links.legs == 0) {
            std::vector<std::string> possible;
            for (const SpeedSpec& speed : catalog_.speeds) {
                if (legsOf(ports_.speed, speed, leaf_) > 0) {
                    possible.push_back(speed.id);
                }
            }
            return errorAt(FindingCode::CannotSplit, at(Field::HostSpeed),
                           Message::tr("A port of %1 cannot be split into links of %2. Its hosts can run at %3.")
                               .with(ports_.speed.id, host.id, listed(possible)),
                           {setTo(at(Field::HostSpeed), Auto())});
        }
        if (links.slowdown > 1 && links.ownPorts == 0) {
            settleBreakouts();
        }
        if (Problem problem = ports_.vendor ? findAdapter() : Problem()) {
            return problem;
        }
        ports_.server = ports_.console =
            ports_.nic ? PortBank{*findById(catalog_.cages, ports_.nic->cage)} : genericPortBank(ports_.host);
        ports_.host.connector = ports_.server.cage.connector;
        ports_.nodes = IdVector<GroupId, PortBank>(sized_.design.groups.size(), ports_.server);
        return {};
    }

    /// A vendor's twin transceiver serves slower hosts over straight fibers, which is no breakout cable.
    void settleBreakouts() {
        HostLinks& links = ports_.hostLinks;
        const std::string& hostSpeed = ports_.host.speed.id;
        links.legsPerCable = links.legs;
        if (ports_.vendor) {
            const PortBank& portBank = ports_.leaf.front();
            const CableOptions cableOptions = vendorCableOptions(catalog_, hostSpeed);
            links.legsPerCable =
                minLegsPerCable(cableOptions, portBank.cage, links.legs * portBank.perCage).value_or(1);
        }
        if (const BreakoutRule* rule = leaf_ != nullptr ? breakoutOf(*leaf_, ports_.speed.id, hostSpeed) : nullptr) {
            links.portsPerBreakout = links.legs > 1 ? 1 + rule->disabledPorts : 1;
        }
    }

    /// On a vendor's fabric, `connector` is that of the cards in nodes that come without them.
    Problem findAdapter() {
        const std::string& speed = ports_.host.speed.id;
        std::vector<std::string> sold;
        for (const NicSpec& nic : catalog_.nics) {
            if (!hasSpeed(nic.speeds, speed)) {
                continue;
            }
            sold.push_back(findById(catalog_.cages, nic.cage)->connector);
            const bool better = !ports_.nic || (ports_.nic->discontinued && !nic.discontinued);
            if (better && sameKeyword(fabric_.connector.value_or(sold.back()), sold.back())) {
                ports_.nic = nic;
            }
        }
        if (ports_.nic) {
            return {};
        }
        return !sold.empty()
                   ? wrongConnector(speed, sold)
                   : errorAt(
                         FindingCode::NoSuchPart, at(fabric_.hostSpeed ? Field::HostSpeed : Field::Speed),
                         Message::tr("The catalog has no %1 adapter to go with a vendor's switch. Add one under Parts.")
                             .with(speed));
    }

    Problem settleCircuits() {
        if (fabric_.topology.ocs) {
            const CircuitSwitchSpec& spec = ports_.circuitSwitch.emplace(catalog_.circuitSwitches.front());
            ports_.circuitModel = sized_.models.add({.part = partOf(spec, spec.connector),
                                                     .height = spec.height,
                                                     .power = spec.power,
                                                     .weight = spec.weight,
                                                     .ports = spec.ports,
                                                     .managed = true});
        }
        if (fabric_.topology.ocs && fabric_.structured[LinkClass::Global]) {
            const FieldRef field = at(Field::GlobalStructured);
            return errorAt(
                FindingCode::PinsConflict, field,
                Message::tr("Global links can pass through circuit switches or through patch panels, but not both."),
                {{Message::tr("Leave out the panels"), {{field, false}}}});
        }
        return {};
    }

    Problem settlePanels() {
        StructuredCabling& structured = ports_.structured;
        for (const LinkClass linkClass : ByClass<bool>::keys()) {
            const SpeedSpec& speed = ports_.speedOf(linkClass);
            const bool optical = speed.offer(Medium::Mmf) != nullptr || speed.offer(Medium::Smf) != nullptr;
            structured.classes[linkClass] = fabric_.structured[linkClass] && optical;
            if (fabric_.structured[linkClass] && !optical) {
                const FieldRef field = at(structuredField(linkClass));
                sized_.findings.push_back(
                    {Severity::Warning,
                     FindingCode::IgnoredSetting,
                     field,
                     Message::tr("Structured cabling is fibre, which %1 does not use. These links are cabled directly.")
                         .with(speed.id),
                     {{Message::tr("Remove it"), {{field, false}}}}});
            }
        }
        if (std::ranges::count(structured.classes, true) == 0) {
            return {};
        }
        const PanelSpec* panel = fabric_.panel ? findById(catalog_.panels, *fabric_.panel) : &catalog_.panels.front();
        if (panel == nullptr) {
            return unknownChoice(at(Field::Panel), *fabric_.panel, idsOf(catalog_.panels));
        }
        structured.panel = *panel;
        structured.crossConnect = fabric_.crossConnect;
        structured.model = sized_.models.add(panelModel(*panel));
        if (const Count most = catalog_.defaults().maxMatedConnections; structured.matedConnections() > most) {
            return errorAt(
                FindingCode::MatedConnections, at(fabric_.crossConnect ? Field::CrossConnect : Field::Panel),
                Message::tr(
                    "%1 such panels make %2 mated connections on a link, and a transceiver's reach allows for %3.")
                    .with(1 + structured.panelsAtUpperEnd(), structured.matedConnections(), most),
                {{Message::tr("Leave out the cross-connect"), {{at(Field::CrossConnect), false}}},
                 {Message::tr("Use the usual panel"), {{at(Field::Panel), Auto()}}}});
        }
        return {};
    }

    SizedDesign& sized_;
    const Catalog& catalog_;
    FabricId id_;
    const Fabric& fabric_;
    FabricPlan& plan_;
    FabricPorts ports_;
    const SwitchSpec* leaf_ = nullptr;
    const SwitchSpec* spine_ = nullptr;
    PortBank upward_; ///< The vendor's cage for links between switches.
};

} // namespace

Count legsOf(const SpeedSpec& port, const SpeedSpec& host, const SwitchSpec* leaf) {
    if (port.id == host.id) {
        return 1;
    }
    const BreakoutRule* rule = leaf != nullptr ? breakoutOf(*leaf, port.id, host.id) : nullptr;
    if (rule != nullptr && host.bandwidth < port.bandwidth) {
        return rule->hosts;
    }
    const Count legs = port.bandwidth.steps() / host.bandwidth.steps();
    const bool splits =
        port.protocol == host.protocol && host.bandwidth * legs == port.bandwidth && legs > 1 && legs <= limits::legs;
    return splits ? legs : 0;
}

std::optional<Finding> resolvePorts(SizedDesign& sized, FabricId id, const Fabric& fabric, FabricPlan& plan) {
    return PortResolver(sized, id, fabric, plan).run();
}

} // namespace fp
