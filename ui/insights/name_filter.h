#pragma once

#include "ui/widgets/icons.h"

#include <QLineEdit>

namespace tiffin::ui {

class Suggestions;

/// Chooses one of many by part of its name, or none for all of them.
class NameFilter : public QLineEdit {
    Q_OBJECT

public:
    struct Named {
        std::int64_t id = 0;
        QString name;
        /// Tells apart two of one name.
        QString detail;
    };

    /// `all` is what it says while none is chosen.
    NameFilter(const QString& all, Icon icon, std::function<std::vector<Named>()> candidates,
               QWidget* parent = nullptr);

    /// Empty for none.
    void showChosen(const QString& name);

signals:
    /// Zero for all.
    void chosen(std::int64_t id);

protected:
    void focusOutEvent(QFocusEvent* event) override;

private:
    void suggest(const QString& typed);

    std::function<std::vector<Named>()> m_candidates;
    Suggestions* m_suggestions;
    std::vector<std::int64_t> m_offered;
    QString m_chosenName;
};

} // namespace tiffin::ui
