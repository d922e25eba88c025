#include "core/search/search.h"

#include "core/design/field.h"
#include "core/design/options.h"
#include "core/support/fingerprint.h"
#include "core/support/parallel.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace fp {
namespace {

class Search {
public:
    Search(const Plan& plan, const SearchRequest& request, const JobContext& context)
        : plan_(plan), request_(request), space_(request.space), context_(context), base_(trialDesignOf(plan)),
          start_(base_) {
        if (space_.finalNodes) {
            start_.groups[start_.mainGroup(space_.fabric)].finalCount = space_.finalNodes;
        }
    }

    Result<SearchResult> run() {
        if (const auto sized = sizeDesign(start_, plan_.catalog());
            !sized && sized.error().field && sized.error().field->field == Field::FinalCount) {
            return sized.error().message;
        }
        if (hardwareOf(plan_.sizing, space_).empty()) {
            return plan_.design().fabrics[space_.fabric].flat.any()
                       ? Message::tr("Flat prices hold for the design's own switch and speed only, and those are not "
                                     "among the chosen ones.")
                       : Message::tr("None of the chosen switches runs at any of the chosen speeds.");
        }
        auto current = Rater(request_.basis).rate(plan_, space_.fabric, context_);
        if (!current) {
            return current.error();
        }
        result_.current = std::move(*current);
        listShapes();
        forEachOnThreads(std::ssize(shapes_), request_.threads, context_,
                         [&](Count item) { file(item, tryOut(shapes_[item])); });
        return std::move(result_);
    }

private:
    struct Trial {
        const Family* family = nullptr;
        Outcome<Candidate> outcome;
    };

    void listShapes() {
        const std::vector<Fabric> hardware = hardwareOf(plan_.sizing, space_);
        const Fabric& now = base_.fabrics[space_.fabric];
        if (now.topology.sizing == Sizing::Compact && std::ranges::count(hardware, now) > 0 &&
            hasSpeed(space_.families, now.topology.family) &&
            std::ranges::count(space_.ratios, plan_.sizing.fabrics[space_.fabric].spec.oversubscription) > 0) {
            shapes_.push_back(now);
        }
        for (const Fabric& each : hardware) {
            for (const Family& family : families()) {
                if (!hasSpeed(space_.families, family.id) || context_.stop.stop_requested()) {
                    continue;
                }
                const auto shapes = shapesOf(start_, plan_.catalog(), space_.fabric, each, family, space_.ratios);
                shapes ? void(std::ranges::copy(*shapes, std::back_inserter(shapes_)))
                       : rejectedDesigns(&family, shapes.error());
            }
        }
    }

    /// One shape in every placement and medium, in a row, since they mostly share their graph.
    std::vector<Trial> tryOut(Fabric fabric) const {
        std::vector<Trial> trials;
        Rater rater(request_.basis);
        for (const Placement placement : space_.placements) {
            for (const MediaPreference media : space_.media) {
                fabric.placement = placement;
                fabric.media = media;
                trials.push_back(attempt(fabric, rater));
            }
        }
        return trials;
    }

    Trial attempt(const Fabric& fabric, Rater& rater) const {
        Design design = start_;
        design.fabrics[space_.fabric] = fabric;
        const Family* family = findById(families(), fabric.topology.family);
        const auto plan = planTrial(design, plan_.catalog(), space_.fabric, result_.current, {context_.stop});
        if (!plan) {
            return {family, plan.error()};
        }
        auto rating = rater.rate(*plan, space_.fabric, context_);
        if (!rating) {
            return {family, Finding{.code = FindingCode::Routing, .message = rating.error()}};
        }
        if (const double throughput = rating->graph.throughput.value;
            tooSlowForWorkload(*plan, space_.fabric, request_.basis, throughput)) {
            const Message reason =
                Message::tr("Its worst traffic pattern gets %1 of line rate, which is too little for the workload "
                            "\"%2\".")
                    .with(Percent{throughput}, labelOf(fabric.workload.value_or(Workload())));
            return {family, Finding{.code = FindingCode::ThroughputWorkload, .message = reason}};
        }
        return {family, Candidate{editsBetween(base_, design), family, std::move(*rating)}};
    }

    /// Trials are taken into the result in their own order, however the threads finish them.
    void file(Count item, std::vector<Trial> trials) {
        const std::scoped_lock lock(mutex_);
        if (context_.stop.stop_requested()) {
            return;
        }
        waiting_.emplace(item, std::move(trials));
        for (; waiting_.contains(filed_); waiting_.erase(filed_++)) {
            for (Trial& next : waiting_[filed_]) {
                next.outcome ? add(std::move(*next.outcome)) : rejectedDesigns(next.family, next.outcome.error());
            }
        }
    }

    void add(Candidate candidate) {
        const Rating& rating = candidate.rating;
        Fingerprint print;
        for (const Count number :
             {rating.cost.steps(), rating.switches, rating.cables, rating.racks, rating.power.steps(),
              rating.latency.steps(), rating.lineRate.steps(), rating.graph.bisection.bandwidth.steps(),
              rating.graph.maxHops, rating.singlePoints, Count{std::llround(rating.graph.throughput.value * 1e6)},
              Count{std::llround(rating.ratio * 1e6)}}) {
            print.add(number);
        }
        if (seen_.insert(print.value()).second) {
            const Candidate& added = result_.candidates.emplace_back(std::move(candidate));
            if (request_.onCandidate) {
                request_.onCandidate(added);
            }
        }
    }

    void rejectedDesigns(const Family* family, const Finding& reason) {
        const auto same = std::ranges::find_if(result_.rejectedDesigns, [&](const RejectedDesigns& other) {
            return other.family == family && other.example.code == reason.code;
        });
        ++(same != result_.rejectedDesigns.end()
               ? *same
               : result_.rejectedDesigns.emplace_back(RejectedDesigns{family, reason}))
              .designs;
    }

    const Plan& plan_;
    const SearchRequest& request_;
    const SearchSpace& space_;
    const JobContext& context_;
    Design base_;
    Design start_; ///< With the room to grow.

    std::vector<Fabric> shapes_;

    std::mutex mutex_;
    std::map<Count, std::vector<Trial>> waiting_;
    Count filed_ = 0;
    std::set<std::uint64_t> seen_;
    SearchResult result_;
};

} // namespace

Design trialDesignOf(const Plan& plan) {
    Design design = withoutOptions(plan.design());
    design.catalog = {};
    return design;
}

Outcome<Plan> planTrial(Design& design, const Catalog& catalog, FabricId fabric, const Rating& current,
                        const JobContext& context) {
    auto plan = makePlan(design, catalog, context);
    const Finding* obstacle = plan ? newObstacle(*plan, fabric, current) : nullptr;
    if (obstacle == nullptr) {
        return plan;
    }
    ManagerChoice& manager = design.fabrics[fabric].manager;
    const bool aboutEmbeddedManager =
        obstacle->code == FindingCode::EmbeddedSmUnmanaged || obstacle->code == FindingCode::EmbeddedSmTooLarge;
    if (aboutEmbeddedManager && manager.kind == ManagerKind::Embedded) {
        manager.kind = ManagerKind::OpenSm;
        if (auto withOpenSm = planTrial(design, catalog, fabric, current, context)) {
            return withOpenSm;
        }
    }
    return *obstacle;
}

Result<SearchResult> search(const Plan& plan, const SearchRequest& request, const JobContext& context) {
    return Search(plan, request, context).run();
}

} // namespace fp
