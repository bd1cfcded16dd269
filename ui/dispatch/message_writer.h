#pragma once

#include "ui/dispatch/proposer.h"

class QLineEdit;

namespace tiffin::ui {

class ChoiceList;

/// A line to a courier, or to those who have some orders. The arrows fill it with the usual things to say.
class MessageWriter final : public Proposer {
    Q_OBJECT

public:
    MessageWriter(Desk& desk, const Draft& draft);

    void propose(Listener answer) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listPhrases();

    MessageCouriers m_message;
    QLineEdit* m_text;
    ChoiceList* m_phrases;
};

/// The draft's courier, or else each who has accepted one of its orders.
std::vector<CourierId> recipientsOf(const Draft& draft, const Desk& desk);

} // namespace tiffin::ui
