"""Run each benchmark in a process of its own, for its peak memory, and set the figures beside their targets."""

import importlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

REPETITIONS = 5
# BookSim 2's flit-hops a second on the machine of docs/performance.md, which says how they were measured.
BOOKSIM = {"simulation/mesh/64": 650e3, "simulation/fat-tree/1024": 111e3}


@dataclass(frozen=True)
class Measured:
    milliseconds: float
    megabytes: float
    links: int
    heap_bytes: float
    counters: dict[str, float]


def run(program: str, arguments: list[str]) -> float:
    """Gives the process's peak resident memory in MB."""
    process = subprocess.Popen([program, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{program} {' '.join(arguments)} failed")
    return int(usage.ru_maxrss) * 1024 / 1e6


def measure(program: str, name: str) -> Measured:
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out.json")
        runs = 1 if name.startswith(("export/", "window/")) else REPETITIONS
        arguments = [f"--benchmark_filter=^{name}$", f"--benchmark_repetitions={runs}", f"--benchmark_out={out}"]
        megabytes = run(program, [*arguments, "--benchmark_min_time=0.2"])
        rows = json.loads(out.read_text())["benchmarks"]
        median = next(row for row in rows if runs == 1 or row["name"].endswith("_median"))
    if median.get("error_occurred"):
        raise SystemExit(f"{name}: {median['error_message']}")
    counters = {key: value for key, value in median.items() if isinstance(value, float)}
    links = round(counters.get("links", 0))
    return Measured(counters["real_time"] / 1e6, megabytes, links, counters.get("heap", 0), counters)


def igraph_milliseconds(radix: int) -> tuple[float, float]:
    """Building the full three-tier tree's switch graph from a ready list of edges; its distances and betweenness."""
    igraph = importlib.import_module("igraph")
    half = radix // 2
    tier = radix * half
    edges = [(leaf, tier + leaf // half * half + up) for leaf in range(tier) for up in range(half)]
    edges += [(tier + spine, 2 * tier + spine % half * half + up) for spine in range(tier) for up in range(half)]
    times = []
    for _ in range(REPETITIONS):
        start = time.perf_counter()
        graph = igraph.Graph(n=2 * tier + half * half, edges=edges)
        times.append((time.perf_counter() - start) * 1000)
    start = time.perf_counter()
    graph.path_length_hist()
    graph.edge_betweenness()
    return statistics.median(times), (time.perf_counter() - start) * 1000


def command_milliseconds(program: str, design: str, command: str, *options: str) -> float:
    """A whole command on a design, from the program's start to its exit."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "design.fabricplan")
        file.write_text(design)
        for _ in range(REPETITIONS):
            start = time.perf_counter()
            run(str(Path(program).with_name("fabricplan-cli")), [command, str(file), *options])
            times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times)


def analyze_milliseconds(program: str) -> float:
    """Of the tree that igraph is given."""
    design = {"nodes": [{"count": 65536}], "fabrics": [{"speed": "NDR", "switch": {"radix": 64}}]}
    return command_milliseconds(program, json.dumps(design), "analyze", "--json")


def proposal_milliseconds(program: str, nodes: int) -> float:
    """Of a torus with one node on each switch, which has the most switches to rate."""
    design = {"nodes": [{"count": nodes}], "fabrics": [{"topology": {"kind": "torus", "sizing": "textbook"}}]}
    with tempfile.TemporaryDirectory() as folder:
        output = str(Path(folder, "proposal.pdf"))
        return command_milliseconds(program, json.dumps(design), "export", "--format", "pdf", "-o", output)


def judge(what: str, value: float, target: float, unit: str) -> None:
    print(f"{what:<62}{value:>9.3f}{target:>9g} {unit:<3} {'met' if value <= target else 'MISSED'}")


def judge_families(results: dict[str, Measured]) -> None:
    tree = results["plan/fat-tree/131072/128"]
    for name, result in results.items():
        kind, family = name.split("/")[:2]
        if kind == "plan" and family != "fat-tree":
            per_link = result.milliseconds / result.links / (tree.milliseconds / tree.links)
            judge(f"time a link, {family} over the fat-tree", per_link, 3, "x")
        elif kind == "placement":
            for what in ("metres", "cost"):
                placed, plain = result.counters[what], result.counters[f"plain_{what}"]
                judge(f"{family}, cable {what}: {placed:,.0f} over {plain:,.0f}", placed / plain, 1, "x")


def judge_simulation(results: dict[str, Measured]) -> None:
    for name, baseline in BOOKSIM.items():
        rate = results[name].counters["flit_hops"] / results[name].milliseconds * 1000
        judge(f"{name}, {rate / 1e6:.1f}M flit-hops/s: time over BookSim's", baseline / rate, 1 / 20, "x")


def judge_window(program: str, results: dict[str, Measured]) -> None:
    for name, result in results.items():
        if name.startswith("window/drag/"):
            judge(f"stall in a drag at 131,072, {name.split('/')[2]}", result.counters["stall_ms"], 50, "ms")
    million = results["window/million/iterations:1"]
    judge(f"window at 1,048,576, with stalls to {million.counters['stall_ms']:.0f} ms", million.megabytes, 1500, "MB")
    times = []
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(QT_QPA_PLATFORM="offscreen", XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder)
        for _ in range(REPETITIONS):
            start = time.perf_counter()
            run(str(Path(program).with_name("fabricplan")), ["--screenshot", str(Path(folder, "start.png"))])
            times.append((time.perf_counter() - start) * 1000)
    judge("from the start to a drawn plan", statistics.median(times), 1000, "ms")


def main() -> int:
    program, *arguments = sys.argv[1:]
    if arguments:
        return subprocess.run([program, *arguments]).returncode
    names = subprocess.run([program, "--benchmark_list_tests"], capture_output=True, text=True).stdout.split()
    results = {}
    print(f"{'benchmark':<52}{'ms':>9}{'peak MB':>9}{'links':>11}")
    for name in names:
        result = results[name] = measure(program, name)
        print(f"{name:<52}{result.milliseconds:>9.2f}{result.megabytes:>9.0f}{result.links or '':>11}", flush=True)

    def tree(size: str) -> Measured:
        return results[f"plan/fat-tree/{size}"]

    print(f"\n{'':<62}{'measured':>9}{'target':>9}")
    judge("16,384 endpoints", tree("16384/64").milliseconds, 16, "ms")
    judge("131,072 endpoints", tree("131072/128").milliseconds, 150, "ms")
    judge("1,048,576 endpoints", tree("1048576/256").milliseconds, 1500, "ms")
    judge("1,048,576 endpoints, peak memory", tree("1048576/256").megabytes, 400, "MB")
    for small, large in (("13107/128", "131072/128"), ("104858/256", "1048576/256")):
        a, b = tree(small), tree(large)
        links = b.links / a.links
        judge(f"time a link, {large} over {small}", b.milliseconds / a.milliseconds / links, 1.3, "x")
        judge(f"memory a link, {large} over {small}", b.heap_bytes / a.heap_bytes / links, 1.3, "x")
    baseline, analysed = igraph_milliseconds(64)
    judge(f"65,536 endpoints over igraph's {baseline:.1f} ms", tree("65536/64").milliseconds / baseline, 0.5, "x")
    command = analyze_milliseconds(program)
    judge(f"analyze, {command:.0f} ms, over igraph's {analysed / 1000:.1f} s", command / analysed, 1 / 20, "x")
    failed = results["analysis/65536/10"].milliseconds
    judge("paths and loads with 10% failed, over igraph's", failed / analysed, 0.333, "x")
    judge("links-csv over the plan", results["links-csv/131072"].milliseconds / tree("131072/128").milliseconds, 5, "x")
    for name, result in results.items():
        if name.startswith("export/") and "/none/" not in name:
            added = result.megabytes - results["export/none/iterations:1"].megabytes
            judge(f"memory that {name.split('/')[1]} adds", added, 100, "MB")
    tenth, whole = (proposal_milliseconds(program, nodes) for nodes in (3277, 32768))
    judge(f"proposal of a torus, {whole:.0f} ms at 32,768 over 3,277", whole / tenth, 10, "x")
    judge_families(results)
    searched, alone = (results[f"search/4096/{threads}/iterations:1"] for threads in (0, 1))
    judge("search at 4,096, first point", searched.counters["first_ms"], 300, "ms")
    judge(f"search, 1,000 of {searched.counters['candidates']:,.0f}", searched.counters["thousandth_ms"], 10000, "ms")
    judge("search on all cores over one thread", searched.milliseconds / alone.milliseconds, 0.6, "x")
    slowest = max(result.milliseconds for name, result in results.items() if name.startswith("pan/"))
    judge("slowest frame of panning the floor at 131,072", slowest, 16, "ms")
    judge_simulation(results)
    judge_window(program, results)
    return 0


if __name__ == "__main__":
    sys.exit(main())
