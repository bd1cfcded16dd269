#pragma once

#include "core/fields.h"

#include <span>
#include <vector>

namespace tiffin::tracking {

/// A linear model that learns from one sample at a time: a Kalman filter whose state is the weights. Until it
/// has learned, it predicts zero.
struct Regression {
    struct Doubt {
        /// The deviation of each weight before any sample.
        std::span<const double> prior;
        /// The deviation of what no weight explains.
        double noise = 1;
    };

    std::vector<double> weights;
    /// Row by row.
    std::vector<double> covariance;
    TIFFIN_FIELDS(weights, covariance)

    double predict(std::span<const double> features) const;
    void learn(std::span<const double> features, double outcome, const Doubt& doubt);
};

} // namespace tiffin::tracking
