#include "core/export/tools/route_check.h"

#include "core/export/tools/opensm.h"
#include "core/io/files.h"
#include "core/io/folder_export.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <algorithm>
#include <cmath>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>

#include <csignal>
#endif

namespace fp {
namespace {

constexpr int pollMilliseconds = 40;
constexpr Count maxLids = 49'151;

struct Tools {
    QString simulator;
    QString manager;
    QString shim; ///< This preloaded library connects OpenSM to the simulator instead of the kernel.
};

QString findProgram(const QString& name) {
    const QString found = QStandardPaths::findExecutable(name);
    return found.isEmpty() ? QStandardPaths::findExecutable(name, {"/usr/sbin", "/usr/local/sbin", "/sbin"}) : found;
}

std::filesystem::path toPath(const QString& path) {
    return {path.toStdU16String()};
}

/// Returns an empty array if the file cannot be read.
QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The loader only warns if it cannot preload a library, and OpenSM would then look for a real NIC. This therefore
/// reads the library's path from the ibsim-run script, and checks that the library exists.
Result<Tools> findTools() {
    const QString wrapper = findProgram("ibsim-run");
    const QString script = wrapper.isEmpty() ? QString() : QString::fromUtf8(contentOf(wrapper));
    const Tools tools{.simulator = findProgram("ibsim"),
                      .manager = findProgram("opensm"),
                      .shim = QRegularExpression(R"(/\S+libumad2sim\.so)").match(script).captured()};
    if (tools.simulator.isEmpty() || tools.manager.isEmpty() || !QFileInfo(tools.shim).isReadable()) {
        return Message::tr(
            "The routing check requires OpenSM and the ibsim simulator. On Debian or Ubuntu, install them "
            "with: apt install opensm ibsim-utils");
    }
    return tools;
}

/// A child process that is killed when this object is destroyed, or when this program ends.
class ChildProcess final : public QProcess {
public:
    ChildProcess(const QString& folder, const QProcessEnvironment& environment, const QString& log) {
        setWorkingDirectory(folder);
        setProcessEnvironment(environment);
        setProcessChannelMode(MergedChannels);
        setStandardInputFile(nullDevice());
        setStandardOutputFile(folder + u'/' + log);
#ifdef Q_OS_LINUX
        setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    }
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() override {
        kill();
        waitForFinished();
    }

    /// Waits briefly for the process to end, so that a loop can poll it.
    bool isStillRunning() { return !waitForFinished(pollMilliseconds) && state() != NotRunning; }
};

Message firstErrorIn(const QByteArray& log) {
    const QByteArray errorMark = " 0x01 -> ";
    for (const QByteArray& line : log.split('\n')) {
        const qsizetype mark = line.indexOf(errorMark);
        if (mark >= 0 && !line.contains("no_fallback")) {
            return Message::of(line.mid(mark + errorMark.size()).trimmed().toStdString());
        }
    }
    return Message::tr("The OpenSM log gives no reason.");
}

class IbsimSession {
public:
    IbsimSession(const Tools& tools, const PlannedSubnet& subnet, QString folder)
        : tools_(tools), subnet_(subnet), folder_(std::move(folder)) {
        // The environment starts empty, because inherited ibsim variables could redirect it to a remote server.
        environment_.insert("IBSIM_SOCKNAME", socketName_);
        environment_.insert("OSM_CACHE_DIR", folder_);
        environment_.insert("OSM_TMP_DIR", folder_);
    }

    /// Starts the simulator and runs one sweep of OpenSM. It fails if the simulator stops or the job is canceled.
    Status run(const std::string& engine, bool withTables, const JobContext& context) {
        Count ports = 1;
        for (const IbNode& node : subnet_.nodes) {
            ports += node.ports + 1;
        }
        ChildProcess simulator(folder_, environment_, "ibsim.out");
        simulator.start(tools_.simulator, {"-s", "-n", "-N", QString::number(subnet_.nodes.size() + 1), "-S",
                                           QString::number(subnet_.switches() + 1), "-P", QString::number(ports), "-L",
                                           QString::number(maxLids + 1), "fabric.net"});
        // The simulator is ready when it has opened the last of its sockets.
        while (!contentOf("/proc/net/unix").contains('@' + socketName_.toUtf8() + ":out9")) {
            if (!simulator.isStillRunning() || !reportEstimatedProgress(context)) {
                return Message::tr("ibsim could not load the fabric: %1")
                    .with(contentOf(folder_ + "/ibsim.out").trimmed().split('\n').back().toStdString());
            }
        }
        QProcessEnvironment simulated = environment_;
        simulated.insert("LD_PRELOAD", tools_.shim);
        ChildProcess manager(folder_, simulated, "opensm.out");
        // OpenSM is bound to the first simulated node, whose GUID no real port has.
        const QString guid = QString::fromStdString(guidText(subnet_.nodes[IbNodeId(0)].guid));
        const QString logFlags = withTables ? "0x43" : "0x03";
        manager.start(tools_.manager,
                      {"-F", "opensm.conf", "-g", guid, "-o", "-d", "2", "-D", logFlags, "-f", folder_ + "/osm.log",
                       "--dump_files_dir", folder_, "-R", QString::fromStdString(engine) + ",no_fallback"});
        // If the engine rejects the topology, OpenSM keeps sweeping and never exits.
        while (manager.isStillRunning() && !log().contains("No routing engine able")) {
            if (!simulator.isStillRunning() || !reportEstimatedProgress(context)) {
                return Message::tr("The ibsim simulator stopped before OpenSM had finished.");
            }
        }
        return Done();
    }

    QByteArray log() const { return contentOf(folder_ + "/osm.log"); }
    /// Counts the ports to which OpenSM assigned a LID. Each has a line of three hexadecimal numbers in guid2lid.
    Count reached() const { return contentOf(folder_ + "/guid2lid").count("0x") / 3; }

private:
    /// OpenSM does not report progress, so it is estimated from the time that a fabric of this size typically takes.
    /// Returns false if the job was canceled.
    bool reportEstimatedProgress(const JobContext& context) {
        if (!clock_.isValid()) {
            clock_.start();
        }
        const double typicalMilliseconds = 500 + (static_cast<double>(subnet_.nodes.size() * subnet_.switches()) / 100);
        return context.reportProgress(1 - std::exp(-static_cast<double>(clock_.elapsed()) / typicalMilliseconds));
    }

    const Tools& tools_;
    const PlannedSubnet& subnet_;
    QString folder_;
    QString socketName_ = "fabricplan" + folder_.right(6);
    QProcessEnvironment environment_;
    QElapsedTimer clock_;
};

/// Returns an empty message if the subnet was routed.
Message findProblem(const RouteVerdict& verdict, const QByteArray& log) {
    if (!log.contains(QByteArray::fromStdString(verdict.engine + " tables configured on all switches")) ||
        log.contains("Could not construct torus")) {
        return Message::tr("The routing engine rejected the topology. %1").with(firstErrorIn(log));
    }
    if (!log.contains("SUBNET UP")) {
        return Message::tr("The subnet did not come up. %1").with(firstErrorIn(log));
    }
    if (verdict.reached != verdict.nodes) {
        return Message::tr("OpenSM reached only %1 of %2 nodes.").with(verdict.reached, verdict.nodes);
    }
    return {};
}

Status keepFiles(const QString& folder, const std::filesystem::path& target) {
    std::error_code error;
    std::filesystem::copy(toPath(folder), target, error);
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
    RouteVerdict verdict{.subnet = nameOf(plan, which),
                         .engine = plan.sizing.fabrics[which.fabric].facts().routing.engine,
                         .nodes = subnet->nodes.size()};
    if (const Management& management = *plan.sizing.fabrics[which.fabric].management; management.needsVendorSoftware) {
        verdict.vendorEngine = management.routing.engine;
    }
    if (verdict.nodes > maxLids) {
        verdict.problem = Message::tr("The subnet needs %1 LIDs, but InfiniBand supports a maximum of %2.")
                              .with(verdict.nodes, maxLids);
        return verdict;
    }
    // GUIDs replace the names, because routing does not depend on names and ibsim does not accept all of them.
    for (IbNode& node : subnet->nodes) {
        node.description = guidText(node.guid);
    }
    if (const Status written = writeSubnetFiles(plan, *subnet, toPath(folder.path()), OpenSmBuild::OpenSource);
        !written) {
        return written.error();
    }
    IbsimSession session(tools, *subnet, folder.path());
    const Status finished = session.run(verdict.engine, !keep.empty(), context);
    if (context.stop.stop_requested()) {
        return Message::tr("The routing check was canceled.");
    }
    if (!finished) {
        return finished.error();
    }
    verdict.reached = session.reached();
    verdict.problem = findProblem(verdict, session.log());
    if (!keep.empty()) {
        if (const Status kept = keepFiles(folder.path(), keep); !kept) {
            return kept.error();
        }
    }
    return verdict;
}

} // namespace

Result<std::vector<RouteVerdict>> checkRouting(const Plan& plan, const RouteRequest& request,
                                               const JobContext& context) {
    const auto subnets = infiniBandSubnets(plan, request.fabric);
    if (!subnets) {
        return subnets.error();
    }
    const auto tools = findTools();
    if (!tools) {
        return tools.error();
    }
    std::vector<RouteVerdict> verdicts;
    const auto checkAll = [&](const std::filesystem::path& keep) -> Status {
        const Count all = std::ssize(*subnets);
        const bool folderPerSubnet = all > 1 && !keep.empty();
        for (Count index = 0; index < all; ++index) {
            const std::filesystem::path subnetFolder = folderPerSubnet ? keep / std::to_string(index + 1) : keep;
            auto verdict = checkSubnet(plan, (*subnets)[index], *tools, subnetFolder,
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
    ReportSection section{.title = routable ? Message::tr("Routable") : Message::tr("Not routable"),
                          .verdict = Message::tr("OpenSM was run on the planned wiring in the ibsim simulator."),
                          .alignment = "llrl",
                          .headings = {Message::tr("Subnet"), Message::tr("Routing engine"),
                                       Message::tr("Nodes reached"), Message::tr("Result")}};
    for (const RouteVerdict& verdict : verdicts) {
        const bool routed = verdict.problem.empty();
        section.rows.push_back({.cells = {Message::of(verdict.subnet), Message::of(verdict.engine),
                                          Message::tr("%1 of %2").with(verdict.reached, verdict.nodes),
                                          routed ? Message::tr("Routed without a fallback engine") : verdict.problem},
                                .emphasized = !routed});
    }
    const auto substituted =
        std::ranges::find_if(verdicts, [](const RouteVerdict& each) { return !each.vendorEngine.empty(); });
    if (substituted != verdicts.end()) {
        section.notes.push_back(
            Message::tr("For %1, only the wiring was checked. The open-source OpenSM does not "
                        "support its switches, which need the %2 routing engine of NVIDIA's subnet manager.")
                .with(substituted->subnet, substituted->vendorEngine));
    }
    section.notes.push_back(
        Message::tr("The node counts include switch chips and NICs. This check does not cover link speeds, "
                    "cables, throughput or other subnet managers."));
    return section;
}

} // namespace fp
