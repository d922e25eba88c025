#include "core/export/tools/route_check.h"

#include "core/export/tools/opensm.h"
#include "core/io/files.h"
#include "core/io/folder_export.h"
#include "ui/support/display.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>

#include <csignal>
#endif

namespace fp::ui {
namespace {

constexpr int pollMilliseconds = 40;
constexpr Count maxLids = 49'151;

struct Tools {
    QString simulator;
    QString manager;
    QString shim; ///< The library that leads OpenSM to the simulator in place of the kernel.
};

QString programNamed(const QString& name) {
    const QString found = QStandardPaths::findExecutable(name);
    return found.isEmpty() ? QStandardPaths::findExecutable(name, {"/usr/sbin", "/usr/local/sbin", "/sbin"}) : found;
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The loader only warns of a library that it cannot preload, so the wrapper's is looked for here.
Result<Tools> findTools() {
    const QString wrapper = programNamed("ibsim-run");
    const QString script = wrapper.isEmpty() ? QString() : QString::fromUtf8(contentOf(wrapper));
    const Tools tools{programNamed("ibsim"), programNamed("opensm"),
                      QRegularExpression(R"(/\S+libumad2sim\.so)").match(script).captured()};
    if (tools.simulator.isEmpty() || tools.manager.isEmpty() || !QFileInfo(tools.shim).isReadable()) {
        return Message::tr(
            "The check needs OpenSM and the simulator ibsim. On Debian or Ubuntu: apt install opensm ibsim-utils");
    }
    return tools;
}

/// It ends with its owner, and with this program.
class Child final : public QProcess {
public:
    Child(const QString& folder, const QProcessEnvironment& environment, const QString& log) {
        setWorkingDirectory(folder);
        setProcessEnvironment(environment);
        setProcessChannelMode(MergedChannels);
        setStandardInputFile(nullDevice());
        setStandardOutputFile(folder + u'/' + log);
#ifdef Q_OS_LINUX
        setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() override {
        kill();
        waitForFinished();
    }

    bool stillRuns() { return !waitForFinished(pollMilliseconds) && state() != NotRunning; }
};

Message firstErrorIn(const QByteArray& log) {
    for (const QByteArray& line : log.split('\n')) {
        const qsizetype arrow = line.indexOf(" 0x01 -> ");
        if (arrow >= 0 && !line.contains("no_fallback")) {
            return Message::of(line.mid(arrow + 9).trimmed().toStdString());
        }
    }
    return Message::tr("Its log gives no reason.");
}

class Simulation {
public:
    Simulation(const Tools& tools, const PlannedSubnet& subnet, QString folder)
        : tools_(tools), subnet_(subnet), folder_(std::move(folder)) {
        // Nothing is inherited: the simulator's other variables would send it to a remote server.
        environment_.insert("IBSIM_SOCKNAME", portBank_);
        environment_.insert("OSM_CACHE_DIR", folder_);
        environment_.insert("OSM_TMP_DIR", folder_);
    }

    /// Empty if OpenSM ran to its end.
    Message run(const std::string& engine, bool withTables, const JobContext& context) {
        Count ports = 1;
        for (const IbNode& node : subnet_.nodes) {
            ports += node.ports + 1;
        }
        Child simulator(folder_, environment_, "ibsim.out");
        simulator.start(tools_.simulator, {"-s", "-n", "-N", QString::number(subnet_.nodes.size() + 1), "-S",
                                           QString::number(subnet_.switches() + 1), "-P", QString::number(ports), "-L",
                                           QString::number(maxLids + 1), "fabric.net"});
        while (!contentOf("/proc/net/unix").contains('@' + portBank_.toUtf8() + ":out9")) {
            if (!simulator.stillRuns() || !goOn(context)) {
                return Message::tr("ibsim did not load the fabric: %1")
                    .with(contentOf(folder_ + "/ibsim.out").trimmed().split('\n').back().toStdString());
            }
        }
        QProcessEnvironment simulated = environment_;
        simulated.insert("LD_PRELOAD", tools_.shim);
        Child manager(folder_, simulated, "opensm.out");
        // It is bound to the first simulated node, whose GUID no real port has.
        manager.start(tools_.manager, {"-F", "opensm.conf", "-g", qs(guidText(subnet_.nodes[IbNodeId(0)].guid)), "-o",
                                       "-d", "2", "-D", withTables ? "0x43" : "0x03", "-f", folder_ + "/osm.log",
                                       "--dump_files_dir", folder_, "-R", qs(engine) + ",no_fallback"});
        // After a refusal, it would sweep for ever.
        while (manager.stillRuns() && !log().contains("No routing engine able")) {
            if (!simulator.stillRuns() || !goOn(context)) {
                return Message::tr("The simulator stopped.");
            }
        }
        return {};
    }

    QByteArray log() const { return contentOf(folder_ + "/osm.log"); }
    /// OpenSM notes each port that it gave an address.
    Count reached() const { return contentOf(folder_ + "/guid2lid").count("0x") / 3; }

private:
    /// OpenSM tells nothing of its progress, so the bar follows the time that such a fabric usually takes.
    bool goOn(const JobContext& context) {
        if (!clock_.isValid()) {
            clock_.start();
        }
        const double usual = 500 + (static_cast<double>(subnet_.nodes.size() * subnet_.switches()) / 100);
        return context.reportProgress(1 - std::exp(-static_cast<double>(clock_.elapsed()) / usual));
    }

    const Tools& tools_;
    const PlannedSubnet& subnet_;
    QString folder_;
    QString portBank_ = "fabricplan" + folder_.right(6);
    QProcessEnvironment environment_;
    QElapsedTimer clock_;
};

Message judge(const RouteVerdict& verdict, const QByteArray& log) {
    if (!log.contains(QByteArray::fromStdString(verdict.engine + " tables configured on all switches")) ||
        log.contains("Could not construct torus")) {
        return Message::tr("The engine refused it. %1").with(firstErrorIn(log));
    }
    if (!log.contains("SUBNET UP")) {
        return Message::tr("The subnet did not come up. %1").with(firstErrorIn(log));
    }
    return verdict.reached == verdict.nodes
               ? Message()
               : Message::tr("Only %1 of %2 nodes were reached.").with(verdict.reached, verdict.nodes);
}

Status keepFiles(const QString& folder, const std::filesystem::path& target) {
    std::error_code error;
    std::filesystem::copy(pathOf(folder), target, error);
    return error ? Status(cannotWrite(target, error)) : Done();
}

Result<RouteVerdict> checkSubnet(const Plan& plan, SubnetRef which, const Tools& tools,
                                 const std::filesystem::path& keep, const JobContext& context) {
    const QTemporaryDir folder(QDir::tempPath() + "/fabricplan-XXXXXX");
    if (!folder.isValid()) {
        return Message::tr("Cannot write %1: %2.")
            .with(QDir::tempPath().toStdString(), folder.errorString().toStdString());
    }
    auto subnet = plannedSubnet(plan, which);
    if (!subnet) {
        return subnet.error();
    }
    RouteVerdict verdict{nameOf(plan, which), plan.sizing.fabrics[which.fabric].facts().routing.engine,
                         subnet->nodes.size()};
    if (const Management& management = *plan.sizing.fabrics[which.fabric].management; management.needsVendorSoftware) {
        verdict.vendorEngine = management.routing.engine;
    }
    if (verdict.nodes > maxLids) {
        verdict.problem = Message::tr("It needs %1 addresses, and a subnet has %2.").with(verdict.nodes, maxLids);
        return verdict;
    }
    // Routing does not depend on names, and the simulator cannot take every one.
    for (IbNode& node : subnet->nodes) {
        node.description = guidText(node.guid);
    }
    if (const Status written = writeSubnetFiles(plan, *subnet, pathOf(folder.path()), OpenSmBuild::OpenSource);
        !written) {
        return written.error();
    }
    Simulation simulation(tools, *subnet, folder.path());
    const Message stopped = simulation.run(verdict.engine, !keep.empty(), context);
    if (context.stop.stop_requested() || !stopped.empty()) {
        return context.stop.stop_requested() ? Message::tr("The check was cancelled.") : stopped;
    }
    verdict.reached = simulation.reached();
    verdict.problem = judge(verdict, simulation.log());
    const Status kept = keep.empty() ? Done() : keepFiles(folder.path(), keep);
    return kept ? Result<RouteVerdict>(verdict) : kept.error();
}

} // namespace

Result<std::vector<RouteVerdict>> checkRouting(const Plan& plan, const RouteRequest& request,
                                               const JobContext& context) {
    const auto subnets = infiniBandSubnets(plan, request.fabric);
    const auto tools = subnets ? findTools() : subnets.error();
    if (!tools) {
        return tools.error();
    }
    std::vector<RouteVerdict> verdicts;
    const auto checkAll = [&](const std::filesystem::path& keep) -> Status {
        const Count all = std::ssize(*subnets);
        const bool apart = all > 1 && !keep.empty();
        for (Count index = 0; index < all; ++index) {
            auto verdict = checkSubnet(plan, (*subnets)[index], *tools, apart ? keep / std::to_string(index + 1) : keep,
                                       context.part(quotient(index, all), quotient(index + 1, all)));
            if (!verdict) {
                return verdict.error();
            }
            verdicts.push_back(std::move(*verdict));
        }
        return Done();
    };
    const Status checked =
        request.keep.empty() ? checkAll({}) : writeFolder(request.keep, "route", request.output, checkAll);
    if (!checked) {
        return checked.error();
    }
    return verdicts;
}

ReportSection routingSection(std::span<const RouteVerdict> verdicts) {
    const bool routable =
        std::ranges::all_of(verdicts, [](const RouteVerdict& verdict) { return verdict.problem.empty(); });
    ReportSection section{
        routable ? Message::tr("Routable") : Message::tr("Not routable"),
        Message::tr("OpenSM was run on the planned wiring, in a simulator."),
        "llrl",
        {Message::tr("Subnet"), Message::tr("Engine"), Message::tr("Nodes reached"), Message::tr("Result")}};
    for (const RouteVerdict& verdict : verdicts) {
        section.rows.push_back({{Message::of(verdict.subnet), Message::of(verdict.engine),
                                 Message::tr("%1 of %2").with(verdict.reached, verdict.nodes),
                                 verdict.problem.empty() ? Message::tr("Routed, with no fallback") : verdict.problem},
                                !verdict.problem.empty()});
    }
    const auto standIn =
        std::ranges::find_if(verdicts, [](const RouteVerdict& each) { return !each.vendorEngine.empty(); });
    if (standIn != verdicts.end()) {
        section.notes.push_back(Message::tr("Only the wiring of %1 was checked. The open-source OpenSM does not "
                                            "support its switches, which need %2 in NVIDIA's subnet manager.")
                                    .with(standIn->subnet, standIn->vendorEngine));
    }
    section.notes.push_back(Message::tr("Nodes are switch chips and adapters. The check says nothing of speed, cables, "
                                        "throughput or other subnet managers."));
    return section;
}

} // namespace fp::ui
