import { element, icon } from "../shared/dom.js";
import { customer as words } from "../shared/strings.js";

const ratings = [1, 2, 3, 4, 5];

/** @param {{rating: number, comment: string}} review */
export function givenReview({ rating, comment }) {
    return element("section", "card stack review", element("h2", "", words.thanks),
        element("div", { class: "stars", role: "img", "aria-label": words.stars(rating) },
            ratings.map(star => element("span", `star ${star <= rating ? "lit" : ""}`, icon("star")))),
        comment && element("p", "muted", comment));
}

/**
 * @param {string} restaurant
 * @param {(review: {rating: number, comment: string}) => Promise<string>} send Gives the refusal, if any.
 */
export function reviewForm(restaurant, send) {
    let rating = 0;
    const comment =
        element("textarea", { rows: 3, maxlength: 1000, placeholder: words.comment, "aria-label": words.comment });
    const problem = element("p", { class: "problem", role: "alert" });
    const submit = element("button", { class: "button solid accent", disabled: true }, words.sendReview);
    const stars = ratings.map(star => element("label", "star", element("input", {
        type: "radio",
        name: "rating",
        "aria-label": words.stars(star),
        onchange: () => {
            rating = star;
            submit.disabled = false;
            stars.forEach((other, index) => other.classList.toggle("lit", index < star));
        },
    }), icon("star")));
    /** @param {Event} event */
    const onsubmit = async event => {
        event.preventDefault();
        submit.disabled = true;
        problem.textContent = await send({ rating, comment: comment.value });
        submit.disabled = false;
    };
    return element("form", { class: "card stack review", onsubmit },
        element("h2", "", words.reviewQuestion(restaurant)),
        element("div", "stars", stars), comment, problem, submit);
}
