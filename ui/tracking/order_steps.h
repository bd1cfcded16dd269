#pragma once

#include "protocol/catalog.h"
#include "protocol/reviews.h"

#include <QWidget>

namespace tiffin::ui {

/// A finished order's steps in a row, each with its time and the minutes since the one before.
class OrderSteps : public QWidget {
    Q_OBJECT

public:
    OrderSteps(const ReviewedOrder& order, const City& city, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Step {
        QString name;
        QString clock;
        QString took;
        /// Nobody reported it.
        bool inferred = false;
    };

    std::vector<Step> m_steps;
    bool m_late = false;
};

} // namespace tiffin::ui
