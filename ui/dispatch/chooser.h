#pragma once

#include "ui/dispatch/proposer.h"

class QBoxLayout;
class QLineEdit;

namespace tiffin::ui {

class ChoiceList;

/// A list from which the dispatcher chooses: which courier, which other order, or which sequence.
class Chooser : public Proposer {
    Q_OBJECT

protected:
    static constexpr std::size_t mostChoices = 30;

    Chooser(Desk& desk, const QString& heading);

    /// Adds a field that has the focus and calls `relist` as it is typed in.
    void addField(const QString& placeholder);
    void addToHeader(QWidget* tool);
    QString typed() const;
    virtual void relist() = 0;
    static EmptyState nothingChosen();

    void keyPressEvent(QKeyEvent* event) override;

    ChoiceList* m_list;

private:
    QBoxLayout* m_header;
    QLineEdit* m_field = nullptr;
};

} // namespace tiffin::ui
